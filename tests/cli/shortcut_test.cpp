// The shortcut must be invisible. Reads of one byte keep it from ever seeing a whole line.
#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "transcript.hpp"

namespace {

// The shortcut starts after a line that the general parser has read as a plain one.
const std::string kFirstGame = "1 1\n";

TEST(Shortcut, TakesPlainLines) {
  for (const char* line : {"1 4 2 5 3\n", "1,4,2,5,3\n", "1;4;2;5;3\n", "1\t4\t2\t5\t3\n", "5 5\n",
                           "5 5 1 2\r\n", "1,4,2,5,3,,,,\r\n", "1,4,2,5,3,NA,X wins\n",
                           "1 2 3 5 4 6 8 7 9\n", "1;2;3;5;4;6;8;7;9;;\r\n"}) {
    EXPECT_EQ(runTtt(kFirstGame + line).plainLines, 1U) << line;
  }
}

TEST(Shortcut, LeavesOtherLinesAndResumesAfterThem) {
  for (const char* line : {"1 4 2 5 33\n", "1 2\n", "1, 4, 2, 5, 3\n", "1\t\t4\t2\t5\t3\n", "5 5\r",
                           "[5 5]\n", "1 2 3 5 4 6 8 7 9 1\n", "# 5 5\n", "\n"}) {
    EXPECT_EQ(runTtt(kFirstGame + line + "2 2\n3 3\n").plainLines, 2U) << line;
  }
}

TEST(Shortcut, WaitsForTheFirstGame) {
  const Transcript run = runTtt("Results, spring\n#9,1,8,2,7\n1,4,2,5,3\n");
  EXPECT_EQ(run.answers, "3\n");
  EXPECT_EQ(run.status, cli::Status::Ok);
}

TEST(Shortcut, ServesATableOnlyWithTheMovesThatWereCut) {
  const Transcript run = runTtt("id,m1,m2,m3,m4,m5\n1,1,4,2,5,3\n1,1,4,2,5,3\n");
  EXPECT_EQ(run.answers, "3\n3\n");
  EXPECT_EQ(run.plainLines, 0U);
}

TEST(Shortcut, AgreesWithTheGeneralParserOnEveryGame) {
  std::string input = kFirstGame;
  std::string cells = "123456789";
  std::size_t games = 0;
  do {
    const char separator = " ,;\t"[games++ % 4];
    for (const char cell : cells) input += {cell, separator};
    input.back() = '\n';
  } while (std::next_permutation(cells.begin(), cells.end()));
  const Transcript general = runTtt(input, {}, 1, 1);
  const Transcript fast = runTtt(input);
  EXPECT_EQ(general.plainLines, 0U);
  EXPECT_EQ(fast.plainLines, 362'880U);
  EXPECT_TRUE(fast.all() == general.all());
}

TEST(Shortcut, AgreesWithTheGeneralParserAfterAnyOneByteEdit) {
  const std::string plain =
      kFirstGame + "1 4 2 5 3\n5,5,1,,\r\n1\t2\t3\t5\t4\t6\t8\t7\t9\t\n7\n1 1\n2;2;x\nend\n";
  ASSERT_EQ(runTtt(plain).plainLines, 4U);
  for (std::size_t place = 0; place < plain.size(); ++place) {
    for (int byte = 0; byte < 256; ++byte) {
      for (const std::size_t removed : {0U, 1U}) {
        const auto input = std::string(plain).replace(place, removed, 1, static_cast<char>(byte));
        ASSERT_EQ(runTtt(input).all(), runTtt(input, {}, 1, 1).all())
            << testing::PrintToString(input);
      }
    }
  }
}

}  // namespace

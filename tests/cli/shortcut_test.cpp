// The shortcut must be invisible. Reads of one byte keep it from ever seeing a whole line.
#include <gtest/gtest.h>

#include <algorithm>
#include <initializer_list>
#include <string>

#include "transcript.hpp"

namespace {

// A file's first game is the general parser's, as it may be a header.
const std::string kFirstGame = "1 1\n";

void expectAgreementOnAnyThree(const std::string& header, std::initializer_list<const char*> rows) {
  for (const char* first : rows) {
    for (const char* second : rows) {
      for (const char* third : rows) {
        const std::string input = header + first + second + third;
        EXPECT_EQ(runTtt(input).all(), runTtt(input, {}, 1, 1).all()) << input;
      }
    }
  }
}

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

TEST(Shortcut, ServesBelowAHeaderUnlessTheRowsHaveLabels) {
  EXPECT_EQ(runTtt("a,b,c\n1,1,1\n2,2,2\n").plainLines, 1U);
  EXPECT_EQ(runTtt("m1,m2,m3,m4,m5\n1,1,1\n2,2,2\n").plainLines, 1U);
  EXPECT_EQ(runTtt("a,b,m1,m2,m3,m4,m5\n1,1,1\n2,2,2\n").plainLines, 0U);
  EXPECT_EQ(runTtt("id,b,c\n1,1,1\n2,2,2\n").plainLines, 0U);
}

TEST(Shortcut, ServesRowsWithLaterColumnsAndHidesNoNote) {
  const std::string header = "m1,m2,m3,m4,m5,m6,m7,m8,m9,length\n";
  EXPECT_EQ(runTtt(header + "5,5,,,,,,,,2\n1,4,2,5,3,,,,,5\n1 4 2 5 3 X wins\n").plainLines, 2U);
  const auto rows = {"5,5\n", "5,5,,,,,,,,2\n",        "1,4,2,5,3,,,,,5,x\n",    "1 4 2 5 3 6,X\n",
                     "5 5\n", "1,2,3,5,4,6,8,7,9,9\n", "1,2,3,5,4,6,8,7,9,9,9\n"};
  for (const std::string& start : {header, std::string("moves,winner\n")}) {
    expectAgreementOnAnyThree(start, rows);
  }
}

TEST(Shortcut, LeavesARowWhoseFirstMovesMayBeLabels) {
  const Transcript run = runTtt("a,b\n5,5\n1,1,1 4 2 5 3\n1,4,2,5,3,7 7\n");
  EXPECT_EQ(run.answers, "illegal move\n3\n3\n");
  EXPECT_EQ(run.plainLines, 1U);
}

TEST(Shortcut, LeavesRowsThatTheGameColumnMayServe) {
  const auto rows = {"1,1\n", "5,5,1\n", "5 5,2\n", "7,5 5\n", "5,5,142\n", "1,4,2,5,3,7 7\n"};
  for (const std::string header :
       {"moves,length\n", "a,b\n", "a,b,moves\n", "moves,,\n", "X,O,X,O,X,moves\n"}) {
    expectAgreementOnAnyThree(header, rows);
  }
}

TEST(Shortcut, ServesBelowTheHeadingMovesIfThatLeavesNothingOut) {
  for (const std::string header : {"moves\n", "moves,,\n", "m1,m2,m3,m4,m5,moves\n"}) {
    EXPECT_EQ(runTtt(header + "1,1,1\n2,2,2\n").plainLines, 1U) << header;
  }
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

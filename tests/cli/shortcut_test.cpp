// The shortcut must be invisible. Reads of one byte keep it from ever seeing a whole line.
#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "transcript.hpp"

namespace {

TEST(Shortcut, TakesPlainLinesAndStopsAtAnyOther) {
  const Transcript run = runTtt("1 1\n1 4 2 5 3\n5 5 1 2\r\n1 2 3 5 4 6 8 7 9\n1 4 2 5 33\n");
  EXPECT_EQ(run.plainLines, 3U);
  EXPECT_EQ(run.answers, "illegal move\n3\nillegal move\n0\ninvalid input\n");
}

TEST(Shortcut, AgreesWithTheGeneralParserOnEveryGame) {
  std::string input;
  std::string cells = "123456789";
  do {
    for (const char cell : cells) input += {cell, ' '};
    input.back() = '\n';
  } while (std::next_permutation(cells.begin(), cells.end()));
  const Transcript general = runTtt(input, {}, 1, 1);
  EXPECT_EQ(general.answers.size(), 2 * 362'880U);
  EXPECT_TRUE(runTtt(input).all() == general.all());
}

TEST(Shortcut, AgreesWithTheGeneralParserAfterAnyOneByteEdit) {
  const std::string plain = "1 4 2 5 3\n5 5 1\r\n1 2 3 5 4 6 8 7 9\n7\n1 1\nend\n";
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

// The shortcut must be invisible. Reads of one byte keep it from ever seeing a whole line.
#include "cli/shortcut.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "run_pipeline.hpp"

namespace {

TEST(Shortcut, TakesPlainLinesAndStopsAtAnyOther) {
  std::string written;
  cli::Output answers([&](std::string_view text) { written += text; });
  std::string_view text = "1 4 2 5 3\n5 5 1 2\r\n1 2 3 5 4 6 8 7 9\n1 4 2 5 33\n5 5\n";
  EXPECT_EQ(cli::answerPlainLines(text, answers), 3U);
  answers.flush();
  EXPECT_EQ(written, "3\nillegal move\n0\n");
  EXPECT_EQ(text, "1 4 2 5 33\n5 5\n");
}

TEST(Shortcut, AgreesWithTheGeneralParserOnEveryGame) {
  std::string input;
  std::string cells = "123456789";
  do {
    for (const char cell : cells) input += {cell, ' '};
    input.back() = '\n';
  } while (std::next_permutation(cells.begin(), cells.end()));
  const Transcript general = runPipeline(input, {}, 1, 1);
  EXPECT_EQ(general.answers.size(), 2 * 362'880U);
  EXPECT_TRUE(runPipeline(input).all() == general.all());
}

TEST(Shortcut, AgreesWithTheGeneralParserAfterAnyOneByteEdit) {
  const std::string plain = "1 4 2 5 3\n5 5 1\r\n1 2 3 5 4 6 8 7 9\n7\n1 1\nend\n";
  for (std::size_t place = 0; place < plain.size(); ++place) {
    for (int byte = 0; byte < 256; ++byte) {
      for (const std::size_t removed : {0U, 1U}) {
        const auto input = std::string(plain).replace(place, removed, 1, static_cast<char>(byte));
        ASSERT_EQ(runPipeline(input).all(), runPipeline(input, {}, 1, 1).all())
            << testing::PrintToString(input);
      }
    }
  }
}

}  // namespace

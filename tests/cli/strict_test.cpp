#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "transcript.hpp"

namespace {

Transcript runStrictly(const std::string& file) {
  cli::Options options;
  options.strict = true;
  return runTtt(file, options, 1, 3);
}

TEST(Strict, AcceptsWhatTheProblemPromises) {
  for (const char* file : {"5 5\n", "1 4 2 5 3\n", "1 2 3 4 5 6 8 7 9\n", "1 1 1 1 1 1 1 1 1\n"}) {
    const Transcript run = runStrictly(file);
    EXPECT_EQ(run.status, cli::Status::Ok) << file;
    EXPECT_EQ(run.messages, "") << file;
  }
}

TEST(Strict, NamesTheFirstBrokenPromise) {
  const std::pair<const char*, const char*> cases[] = {
      {"", "at byte 1, found the end of the file"},
      {"5 5", "final LF at byte 4, found the end of the file"},
      {"5 5\r\n", "at byte 4, found a CR"},
      {"5 5 \n", "a cell from 1 to 9 at byte 5, found an LF"},
      {" 5 5\n", "at byte 1, found a space"},
      {"5  5\n", "at byte 3, found a space"},
      {"5\t5\n", "at byte 2, found a tab"},
      {"5,5\n", "at byte 2, found ','"},
      {"05 5\n", "at byte 1, found '0'"},
      {"14253\n", "at byte 2, found '4'"},
      {"5 5 x\n", "at byte 5, found 'x'"},
      {"\uFEFF5 5\n", "found a byte-order mark"},
      {"5 5\n\n", "more than one line"},
      {"1 2 3 4 5 6 8 7 9\n5 5\n", "more than one line"},
      {"1 2 3 5 4 6 8 7 9 1\n", "more than 9 cells"},
      {"5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5\n", "more than 9 cells"},
      {"1 2 3 5 4 6 8 7 9\n", "a draw"},
      {"1 2 3\n", "an unfinished game"},
  };
  for (const auto& [file, reason] : cases) {
    const Transcript run = runStrictly(file);
    EXPECT_EQ(run.status, cli::Status::BadInput) << file;
    EXPECT_NE(run.messages.find(reason), std::string::npos) << file << run.messages;
  }
}

}  // namespace

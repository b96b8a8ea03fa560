// What a file must give. Each check covers the status too.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "transcript.hpp"

inline cli::Options onBoard(int size) {
  cli::Options options;
  options.size = size;
  return options;
}

inline cli::Options withColumns(const char* columns) {
  cli::Options options;
  options.columns = cli::parseColumns(columns);
  return options;
}

inline int occurrences(const std::string& text, const std::string& part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

inline std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

// Returns the messages.
inline std::string expectAnswers(const std::string& file, const std::string& answers,
                                 const cli::Options& options = {}) {
  const Transcript result = runTtt(file, options);
  const bool isBad = answers.empty() || occurrences(answers, "unfinished") > 0 ||
                     occurrences(answers, "invalid input") > 0;
  EXPECT_EQ(result.answers, answers) << file << result.messages;
  EXPECT_EQ(result.status, isBad ? cli::Status::BadInput : cli::Status::Ok) << file;
  return result.messages;
}

inline void expectMessage(const std::string& file, const std::string& answers,
                          const std::string& part, int times = 1) {
  const std::string messages = expectAnswers(file, answers);
  EXPECT_EQ(occurrences(messages, part), times) << file << messages;
}

// No answer, and one message, which names the header's line.
inline void expectRefusal(const std::string& file, const std::string& cause = "found no moves") {
  const std::string messages = expectAnswers(file, "");
  EXPECT_EQ(occurrences(messages, "\n"), 1) << file << messages;
  EXPECT_EQ(occurrences(messages, "input:1: "), 1) << file << messages;
  EXPECT_EQ(occurrences(messages, cause), 1) << file << messages;
}

// The notes that ttt makes about tables.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "transcript.hpp"

constexpr const char* kLabels = "the first column labels the rows";
constexpr const char* kTwoLabels = "the first 2 columns label the rows";
constexpr const char* kNoLabels = "every column below is read as a move";
constexpr const char* kAdviceOfId = "heading the first one 'id' leaves it out";
constexpr const char* kMaybeHeader = "is a header, remove it";
constexpr const char* kMaybeHeaderWithLabel = "' is a header, start each heading with a letter";

inline int occurrences(const std::string& text, const std::string& part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

inline void expectFile(const std::string& file, const std::string& answers, const std::string& note,
                       int notes = 1) {
  const Transcript result = runTtt(file);
  EXPECT_EQ(result.answers, answers) << file;
  EXPECT_EQ(occurrences(result.messages, note), notes) << file << result.messages;
}

// The notes that ttt makes about tables.
#pragma once

#include <string>

constexpr const char* kLabels = "the first column labels the rows";
constexpr const char* kTwoLabels = "the first 2 columns label the rows";
constexpr const char* kNoLabels =
    "every column below is read as a move; heading the first one 'id'";
constexpr const char* kMaybeHeader = "is a header, remove it";

inline int occurrences(const std::string& text, const std::string& part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

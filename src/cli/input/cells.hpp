// A field to a cell, or to the reason why it is none.
#pragma once

#include <algorithm>
#include <numeric>

#include "cli/input/lines.hpp"
#include "cli/text.hpp"

namespace cli {

constexpr int kHuge = 100'000'000;  // beyond every board, and longer than every line

inline string_view takeDigits(string_view& text) {
  std::size_t length = 0;
  while (length < text.size() && isDigit(text[length])) ++length;
  const string_view digits = text.substr(0, length);
  text.remove_prefix(length);
  return digits;
}

inline int withDigit(int number, char digit) {
  return std::min(number * 10 + (digit - '0'), kHuge);
}

// One leading zero is a habit, and more may line up the cells of a large board. Padding that is
// wider than the board needs, or than five digits, more likely numbers a record.
inline bool looksLikeRecordNumber(string_view field, int cellCount) {
  takePrefix(field, "+");
  return field.substr(0, 2) == "00" &&
         takeDigits(field).size() > std::min<std::size_t>(std::to_string(cellCount).size(), 5);
}

// The value of 3, 03, +3, 3.0 or 3.0e+00, up to kHuge, or -1 if it is not a whole number.
// It moves the point among the digits, where a double would round 3.0000000000000000001 to 3.
inline int wholeNumber(string_view field) {
  takePrefix(field, "+");
  const string_view whole = takeDigits(field);
  const bool hasPoint = takePrefix(field, ".");
  const string_view fraction = takeDigits(field);
  auto digitsBeforePoint = static_cast<int>(whole.size());
  if (takePrefix(field, "e") || takePrefix(field, "E")) {
    const int sign = takePrefix(field, "-") ? -1 : 1;
    if ((sign == 1 && !takePrefix(field, "+")) || field.empty()) return -1;
    const string_view exponent = takeDigits(field);
    digitsBeforePoint += sign * std::accumulate(exponent.begin(), exponent.end(), 0, withDigit);
  } else if (hasPoint && fraction.empty()) {
    return -1;  // "1." numbers a list
  }
  if (whole.empty() || !field.empty()) return -1;

  int number = 0;
  for (const string_view digits : {whole, fraction}) {
    for (const char digit : digits) {
      if (digitsBeforePoint-- > 0) {
        number = withDigit(number, digit);
      } else if (digit != '0') {
        return -1;
      }
    }
  }
  while (digitsBeforePoint-- > 0 && number != 0 && number != kHuge) number = withDigit(number, '0');
  return number;
}

// Not inlined, so that the test for one digit can be.
[[gnu::noinline]] inline int readLongCell(string_view field, int cellCount) {
  const int cell = wholeNumber(field);
  return cell < 1 || cell > cellCount || looksLikeRecordNumber(field, cellCount) ? 0 : cell;
}

// Returns the cell, from 1 to cellCount, or 0.
inline int readCell(string_view field, int cellCount) {
  const bool isOneDigit = field.size() == 1 && isDigit(field[0]);  // by far the commonest
  return isOneDigit && field[0] - '0' <= cellCount ? field[0] - '0'
                                                   : readLongCell(field, cellCount);
}

inline std::string whyNotACell(string_view field, int cellCount) {
  const int number = wholeNumber(field);
  std::string hint;
  if (!utf8::is_valid(field.begin(), field.end()) || field.find('\0') != kNone) {
    hint = kEncodingAdvice;
  } else if (number == 0) {
    hint = "cells count from 1";
  } else if (number > 0 && looksLikeRecordNumber(field, cellCount)) {
    hint = "so many leading zeros suggest a record number";
  } else if (field.find_first_of("[](){}") != kNone) {
    hint = "one pair of brackets may enclose the whole line";
  }
  return (field.empty() ? "an empty field" : quote(field)) +
         " is not a cell; expected a whole number from 1 to " + std::to_string(cellCount) +
         (hint.empty() ? "" : " (" + hint + ")");
}

}  // namespace cli

// A field to a cell, or to the reason why it is none.
#include <utf8cpp/utf8.h>

#include <algorithm>

#include "cli/input/fields.hpp"
#include "cli/input/lines.hpp"
#include "cli/text.hpp"

namespace cli {
namespace {

// The digits of 3, 03, +3 or 3.0; nothing for any other form.
std::string_view wholeDigits(std::string_view field) {
  if (!field.empty() && field.front() == '+') field.remove_prefix(1);
  std::size_t length = 0;
  while (length < field.size() && isDigit(field[length])) ++length;
  const std::string_view rest = field.substr(length);
  const bool isWhole = rest.empty() || (rest.substr(0, 2) == ".0" &&
                                        rest.find_first_not_of('0', 1) == std::string_view::npos);
  return field.substr(0, isWhole ? length : 0);
}

// One leading zero is a habit, and more may line up the cells of a large board. Padding that is
// wider than the board needs, or than five digits, more likely numbers a record.
bool looksLikeRecordNumber(std::string_view digits, int cellCount) {
  return digits.substr(0, 2) == "00" &&
         digits.size() > std::min<std::size_t>(std::to_string(cellCount).size(), 5);
}

}  // namespace

int readCell(std::string_view field, int cellCount) {
  const std::string_view digits = wholeDigits(field);
  int cell = 0;
  for (const char digit : digits) {
    cell = cell * 10 + (digit - '0');
    if (cell > cellCount) return 0;
  }
  return looksLikeRecordNumber(digits, cellCount) ? 0 : cell;
}

std::string whyNotACell(std::string_view field, int cellCount) {
  const std::string_view digits = wholeDigits(field);
  std::string hint;
  if (!utf8::is_valid(field.begin(), field.end()) || field.find('\0') != std::string_view::npos) {
    hint = kEncodingAdvice;
  } else if (!digits.empty() && digits.find_first_not_of('0') == std::string_view::npos) {
    hint = "cells count from 1";
  } else if (looksLikeRecordNumber(digits, cellCount)) {
    hint = "so many leading zeros suggest a record number";
  } else if (field.find_first_of("[]()") != std::string_view::npos) {
    hint = "one pair of brackets may enclose the whole line";
  }
  return (field.empty() ? "an empty field" : quote(field)) +
         " is not a cell; expected a whole number from 1 to " + std::to_string(cellCount) +
         (hint.empty() ? "" : " (" + hint + ")");
}

}  // namespace cli

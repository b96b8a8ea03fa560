// What one entry of a record holds.
#pragma once

#include <algorithm>
#include <set>

#include "cli/input/cells.hpp"
#include "cli/input/fields.hpp"

namespace cli {

constexpr std::size_t movesInLongGame(int cellCount) { return cellCount == 4 ? 3 : 5; }

inline bool hasDigit(string_view entry) { return std::any_of(entry.begin(), entry.end(), isDigit); }

// pandas may write the move 5 as 5,0.
inline string_view withoutDecimalComma(string_view entry) {
  string_view rest = entry;
  const string_view whole = takeDigits(rest);
  return !whole.empty() && takePrefix(rest, ",0") && rest.empty() ? whole : entry;
}

// Removes the next field, if there is one. Returns whether it was a move.
inline bool takeMove(Fields& fields, int cellCount) {
  return !fields.empty() && readCell(fields.take(), cellCount) != 0;
}

inline bool startsWithMove(string_view entry, int cellCount) {
  Fields fields = fieldsOfEntry(entry, cellCount);
  return takeMove(fields, cellCount);
}

// Returns 0 if the entry holds anything else.
inline std::size_t countMoves(string_view entry, int cellCount) {
  std::size_t count = 0;
  for (Fields fields = fieldsOfEntry(entry, cellCount); !fields.empty(); ++count) {
    if (!takeMove(fields, cellCount)) return 0;
  }
  return count;
}

inline bool isOneMove(string_view entry, int cellCount) {
  return countMoves(withoutDecimalComma(entry), cellCount) == 1;
}

inline bool showsGame(string_view entry, int cellCount, std::size_t fewestMoves = 3) {
  if (countMoves(entry, cellCount) < fewestMoves) return false;
  Fields fields = fieldsOfEntry(entry, cellCount);
  if (!fields.isBareOrHyphenated()) return true;
  // It may be an id or a date, unless it starts as a long game does.
  std::set<int> cells;
  while (cells.size() < movesInLongGame(cellCount)) {
    if (fields.empty() || !cells.insert(readCell(fields.take(), cellCount)).second) return false;
  }
  return true;
}

inline bool showsLongGame(string_view entry, int cellCount) {
  return showsGame(entry, cellCount, movesInLongGame(cellCount));
}

// Removes the text up to the end of its next number, and returns the digits before any point.
inline string_view takeNextNumber(string_view& text) {
  while (!text.empty() && !isDigit(text.front())) text.remove_prefix(1);
  const string_view digits = takeDigits(text);
  if (takePrefix(text, ".")) takeDigits(text);
  if (takePrefix(text, "e+") || takePrefix(text, "E+")) takeDigits(text);
  return digits;
}

// The heading "moves" may stand above their number.
inline bool isMoreThanACount(string_view entry, int cellCount) {
  entry = withoutDecimalComma(entry);
  const bool isBareGame = takeNextNumber(entry).size() >= 3 && hasOneDigitCells(cellCount);
  return isBareGame || hasDigit(entry);
}

// As in 2026 or 10437, which no game holds.
inline bool hasLongNumberWithZero(string_view entry, int cellCount) {
  while (!entry.empty()) {
    const string_view number = takeNextNumber(entry);
    if (number.size() >= 3 && number.find('0') != kNone && readCell(number, cellCount) == 0) {
      return true;
    }
  }
  return false;
}

}  // namespace cli

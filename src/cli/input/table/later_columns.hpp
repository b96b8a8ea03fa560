// Whether the columns after a row's moves may hold more moves. If not, they are left out.
#pragma once

#include "cli/input/table/column_contents.hpp"
#include "cli/input/table/header.hpp"

namespace cli {

constexpr int kAllColumns = 0;

// How many columns hold the moves, with one in each. No game has more moves than its board has
// cells, but a header may have room for an illegal one.
inline int columnsOfMoves(const Header& header, int labelCount, int cellCount) {
  int end = labelCount + cellCount;
  while (header.alike.at(end) == Likeness::LikeOne) ++end;
  return header.alike.at(end) == Likeness::NoHeading ? kAllColumns : end - labelCount;
}

// The header says nothing of such a row. Padding and comments do not count.
inline bool hasMoreColumns(Columns later, int laterHeadings) {
  const string_view all = later.rest;
  later.skip(laterHeadings);
  if (later.rest.empty() || Fields(later.rest).empty()) return false;
  const bool mayBeInComment = all.find("# ") < all.size() - later.rest.size();
  return !mayBeInComment;
}

inline bool isList(string_view column) {
  return withoutBrackets(column).size() + 2 == column.size();
}

// pandas leaves a list unquoted where the separator is no comma. Several lists may be coordinates.
inline bool isOnlyList(string_view column, const Columns& later) {
  return isList(column) && later.rest.find_first_of("[(") == kNone;
}

// As "1 4" is before "2 5 3", but not before "3,5" or under "moves". Coordinates are read on too,
// and so refused, even before "(0, 2)".
inline bool mayBeAnOpening(string_view column, bool isHeadedMoves, Columns later, int cellCount) {
  Fields moves(column, hasOneDigitCells(cellCount));
  for (int move = 1; move < kShortestWin && !moves.empty(); ++move) moves.take();
  if (!moves.empty()) return false;
  if (isList(column)) return true;
  if (isHeadedMoves) return false;
  const string_view next = trimmed(later.take());
  return contentKindOf(next, cellCount) == Content::SeveralMoves && !isNumberWithDecimalComma(next);
}

}  // namespace cli

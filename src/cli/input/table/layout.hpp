// Parts a row into its labels, its moves and later columns, once it is known where the moves start.
#pragma once

#include <tuple>

#include "cli/input/table/later_columns.hpp"

namespace cli {

// Which of a row's columns are its moves.
struct Layout {
  int labelCount = 0;
  int moveColumns = kAllColumns;

  bool dropsRest() const { return moveColumns != kAllColumns; }
  bool operator!=(const Layout& other) const {
    return labelCount != other.labelCount || moveColumns != other.moveColumns;
  }
  bool operator<(const Layout& other) const {
    return std::tie(labelCount, moveColumns) < std::tie(other.labelCount, other.moveColumns);
  }
};

struct TableRow {
  string_view moves;
  bool hasColumns = false;   // as it has the header's separator
  bool standsAlone = false;  // as a game, even if it has only one move
  Layout layout = {};
  string_view labels = {};  // with the separator after the last
  string_view readOn = {};  // the end of `moves`, if other rows may leave those columns out

  bool leavesColumnsOut() const { return layout.labelCount > 0 || layout.dropsRest(); }

  void endAfter(int moveColumns, const Columns& later) {
    layout.moveColumns = moveColumns;
    moves.remove_suffix(later.rest.size());
  }
};

inline TableRow afterLabels(Columns columns, int labelCount) {
  const string_view line = columns.rest;
  columns.skip(labelCount);
  TableRow row{columns.rest};
  row.hasColumns = true;
  row.layout.labelCount = labelCount;
  row.labels = line.substr(0, line.size() - columns.rest.size());
  return row;
}

inline TableRow moveInEachColumn(const Header& header, const Columns& line, Layout layout) {
  TableRow row = afterLabels(line, layout.labelCount);
  if (!layout.dropsRest()) return row;
  Columns later{row.moves, line.separator};
  later.skip(layout.moveColumns);
  if (hasMoreColumns(later, header.columns - layout.labelCount - layout.moveColumns)) {
    row.readOn = later.rest;
  } else {
    row.endAfter(layout.moveColumns, later);
  }
  return row;
}

// Whether a short game may go on in a next column of another name. A settled table has no doubt.
enum class Doubt { None, MayBeAnOpening };

inline TableRow gameInOneColumn(const Header& header, const Columns& line, int labelCount,
                                int cellCount, Doubt doubt) {
  TableRow row = afterLabels(line, labelCount);
  row.standsAlone = true;
  Columns later{row.moves, line.separator};
  const string_view game = trimmed(later.take());
  const int laterHeadings = header.columns - labelCount - 1;
  if (later.atEnd && laterHeadings <= 0) return row;  // There is nothing to leave out.

  const bool mayGoOn = !isQuoted(game) && !isOnlyList(game, later) &&
                       (header.alike.at(labelCount + 1) != Likeness::LikeNeither ||
                        hasMoreColumns(later, laterHeadings) ||
                        (doubt == Doubt::MayBeAnOpening &&
                         mayBeAnOpening(game, header.isHeadedMoves(labelCount), later, cellCount)));
  if (mayGoOn) {
    row.readOn = later.rest;
  } else {
    row.endAfter(1, later);
  }
  return row;
}

}  // namespace cli

// The notes that say how a table was read.
#pragma once

#include <optional>
#include <set>

#include "cli/input/notes.hpp"
#include "cli/input/table/opening_lines.hpp"
#include "cli/input/table/table.hpp"
#include "cli/input/titles.hpp"

namespace cli {

inline std::string describeColumns(Layout layout) {
  const auto [labelCount, moveColumns] = layout;
  const std::string columns = std::to_string(moveColumns) + " columns";
  if (labelCount == 0) {
    if (!layout.dropsRest()) return kEveryColumnIsAMove;
    return "the first " + (moveColumns == 1 ? "column is" : columns + " are") +
           " the game, and later ones are left out";
  }
  std::string text = labelCount == 1 ? "the first column labels the rows, and is left out"
                                     : "the first " + std::to_string(labelCount) +
                                           " columns label the rows, and are left out";
  if (layout.dropsRest()) text += ", like those after the game";
  if (moveColumns > 1) text += "'s " + columns;
  return text;
}

inline std::string describeStartOfMoves(const Header& header, int labelCount) {
  Columns headings = headingsOf(header.text, header.separator);
  headings.skip(labelCount);
  const string_view heading = contentOf(headings.take());
  if (!heading.empty()) return "the moves start under " + quote(heading);
  return "the moves start in column " + std::to_string(labelCount + 1) + ", which has no heading";
}

// Tries the advice before it is given, as another rule may come before the name `id`.
inline bool idWouldLeaveOutFirstColumn(const Header& header, string_view line, int cellCount) {
  const string_view first = headingsOf(header.text, header.separator).take();
  const std::string renamed = "id" + header.text.substr(first.size());
  OpeningLine opening = readOpeningLine(renamed, cellCount);
  return opening.isHeader() &&
         Table(std::move(opening.header), cellCount).read(line).layout.labelCount == 1;
}

// The end of a header's note. The first row may be what shows where the moves start.
[[gnu::cold]] inline std::string describeTable(const Table& table, string_view line,
                                               const TableRow& row) {
  const Header& header = table.header();
  const Layout layout = table.layoutOf(row);
  const int labelCount = layout.labelCount;
  std::string text = describeColumns(layout);
  if (labelCount == 0) {
    text += "; ";
    text += idWouldLeaveOutFirstColumn(header, line, table.cellCount())
                ? "heading the first one 'id' leaves it out"
                : kRemoveFirstColumn;
  }
  text += "; " + describeStartOfMoves(header, labelCount);
  if (labelCount > 0 && !row.hasColumns) text += "; a row without its separator loses nothing";
  return text;
}

// For a table's first row. Returns nothing if its width is no cause for doubt.
[[gnu::cold]] inline std::string doubtAboutWidth(const Table& table, string_view line,
                                                 const TableRow& row) {
  int columns = 0;
  for (Columns rest = table.columnsOf(line); !rest.atEnd;) {
    const string_view column = trimmed(rest.take());
    ++columns;
    const bool mayEndInComment = opensComment(column) || column.find(" # ") != kNone;
    if (columns > row.layout.labelCount && mayEndInComment) break;
  }
  const int extra = columns - table.header().columns;
  if (extra < 1 || (extra > 1 && row.layout.labelCount == 0)) return "";
  return "this row has more columns than its header (" + std::to_string(columns) + ", not " +
         std::to_string(table.header().columns) +
         "); if it starts with a row name, as from R, remove that column; "
         "if the header is only a title, remove that line";
}

// Each layout of a table gets one note.
class LayoutNotes {
 public:
  // The header's note waits for a row. A later row gets a note if its layout is a new one.
  void noteRow(const Table& table, string_view line, const TableRow& row, Notes& notes) {
    const Layout layout = table.layoutOf(row);
    const bool isNew = layout != last_ && noted_.insert(layout).second;
    last_ = layout;
    if (isNew && layout.dropsRest()) {
      hasDroppedRest_ = true;
      noted_.insert({layout.labelCount});  // To read on is news only if that adds a move.
    }
    if (notes.holdsSkippedLine()) {
      notes.addSkippedLine(isNew ? "; " + describeTable(table, line, row) : "");
    } else if (isNew) {
      notes.add("unlike the rows above: " + describeColumns(layout));
    }
  }

  bool hasNoted(Layout layout) const { return noted_.count(layout) > 0; }
  bool hasDroppedRest() const { return hasDroppedRest_; }

 private:
  std::set<Layout> noted_;
  std::optional<Layout> last_;  // saves looking in the set for most rows
  bool hasDroppedRest_ = false;
};

}  // namespace cli

// The words of the notes that say how a table was read.
#pragma once

#include "cli/input/tables.hpp"

namespace cli {

constexpr const char* kEveryColumnIsAMove = "every column below is read as a move";
constexpr const char* kRemoveFirstColumn = "if the first one is not a move, remove it";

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
  Columns headings{header.text, header.separator};
  headings.skip(labelCount);
  const string_view heading = contentOf(headings.take());
  if (!heading.empty()) return "the moves start under " + quote(heading);
  return "the moves start in column " + std::to_string(labelCount + 1) + ", which has no heading";
}

// Tries the advice before it is given, as another rule may come before the name `id`.
inline bool idWouldLeaveOutFirstColumn(const Header& header, string_view line, int cellCount) {
  const std::string renamed = "id" + header.text.substr(endOfColumn(header.text, header.separator));
  OpeningLine opening = readOpeningLine(renamed, cellCount);
  return opening.kind == OpeningLine::Kind::Header &&
         Table(std::move(opening.header), cellCount).read(line).layout.labelCount == 1;
}

// The end of a header's note. The first row may be what shows where the moves start.
[[gnu::cold]] inline std::string describeTable(const Table& table, string_view line,
                                               const TableRow& row, int cellCount) {
  const Header& header = table.header();
  const Layout layout = table.layoutOf(row);
  const int labelCount = layout.labelCount;
  std::string text = describeColumns(layout);
  if (labelCount == 0) {
    text += "; ";
    text += idWouldLeaveOutFirstColumn(header, line, cellCount)
                ? "heading the first one 'id' leaves it out"
                : kRemoveFirstColumn;
  }
  text += "; " + describeStartOfMoves(header, labelCount);
  if (labelCount > 0 && !row.hasColumns()) text += "; a row without its separator loses nothing";
  return text;
}

// For a table's first row. Returns nothing if its width is no cause for doubt.
[[gnu::cold]] inline std::string doubtAboutWidth(const Table& table, string_view line,
                                                 const TableRow& row) {
  int columns = 0;
  for (Columns rest = table.columnsOf(line); !rest.atEnd;) {
    const string_view column = trimmed(rest.take());
    ++columns;
    if (columns > row.layout.labelCount && opensComment(column)) break;
  }
  const int extra = columns - table.header().columns;
  if (extra < 1 || (extra > 1 && row.layout.labelCount == 0)) return "";
  return "this row has more columns than its header (" + std::to_string(columns) + ", not " +
         std::to_string(table.header().columns) +
         "); if it starts with a row name, as from R, remove that column; "
         "if the header is only a title, remove that line";
}

}  // namespace cli

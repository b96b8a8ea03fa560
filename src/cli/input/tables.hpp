// Where the moves start in each row below a header. The manual numbers the rules as here.
#pragma once

#include <optional>

#include "cli/input/column_contents.hpp"
#include "cli/input/headers.hpp"

namespace cli {

// A row, parted into its labels and its moves.
struct TableRow {
  // What shows where the moves start.
  enum class Sign { NoColumns, LongRun, GameInOneColumn, EarlyRun, FirstHeading };

  string_view moves;
  Sign sign = Sign::NoColumns;
  int labelCount = 0;
  string_view labels = {};  // with the separator after the last
  bool dropsRest = false;   // whether columns after the moves are left out too
  bool isFirstWholeGame = false;

  bool hasColumns() const { return sign != Sign::NoColumns; }
  bool isUnderNumberedHeadings() const { return sign == Sign::LongRun || sign == Sign::EarlyRun; }
};

inline TableRow afterLabels(Columns columns, int labelCount, TableRow::Sign sign) {
  const string_view line = columns.rest;
  for (int label = 0; label < labelCount && !columns.atEnd; ++label) columns.take();
  return {columns.rest, sign, labelCount, line.substr(0, line.size() - columns.rest.size())};
}

// pandas leaves a list unquoted where the separator is no comma. Several lists may be coordinates.
inline bool isOnlyList(string_view column, string_view rest) {
  return withoutBrackets(column).size() + 2 == column.size() && rest.find_first_of("[(") == kNone;
}

inline TableRow gameInOneColumn(Columns columns, int labelCount) {
  TableRow row = afterLabels(columns, labelCount, TableRow::Sign::GameInOneColumn);
  columns.rest = row.moves;
  const string_view game = trimmed(columns.take());
  if (isQuoted(game) || isOnlyList(game, columns.rest)) {
    row.moves.remove_suffix(columns.rest.size());
    row.dropsRest = !columns.atEnd;
  }
  return row;
}

// Saves looking into each column of most rows.
inline bool mayJoinMoves(const Columns& line) {
  bool mayJoin = false;
  for (const char c : line.rest) {
    if (!isDigit(c) && c != line.separator) mayJoin = mayJoin || isQuote(c) || isSeparator(c);
  }
  return mayJoin;
}

class Table {
 public:
  Table(Header header, int cellCount) : header_(std::move(header)), cellCount_(cellCount) {}

  const Header& header() const { return header_; }

  TableRow read(string_view line) const {
    const Columns columns = columnsOf(line);
    if (columns.rest.empty()) return {line};
    TableRow row = findMoves(columns);
    // Where nothing is left out, the row keeps any quotes and comment around its columns.
    if (row.labelCount == 0 && row.sign != TableRow::Sign::GameInOneColumn) row.moves = line;
    return row;
  }

  // A move under a long run settles where the moves start, for the rest of the file. The first
  // column to hold a whole game no longer gives way. Any other may be a label that looks like one.
  void learnFrom(const TableRow& row) {
    if (row.sign == TableRow::Sign::LongRun) settledLabels_ = row.labelCount;
    if (row.isFirstWholeGame) gameColumn_ = row.labelCount;
  }

  // Whether a row of single moves is sure to lose no column.
  bool keepsPlainRowsWhole() const {
    if (settledLabels_) return *settledLabels_ == 0;
    return header_.runs.longOnes.empty() && header_.usualLabels() == 0;
  }

  // Quotes may enclose the whole row, with its comment or without. A row without the header's
  // separator has no columns, and gives an empty text.
  Columns columnsOf(string_view line) const {
    const char separator = header_.separator;
    if (endOfColumn(line, separator) != kNone) return {line, separator};
    for (const string_view inner : {unwrapped(line), unwrapped(withoutComment(line))}) {
      if (endOfColumn(inner, separator) != kNone) return {inner, separator};
    }
    return {{}, separator};
  }

 private:
  TableRow findMoves(const Columns& columns) const {
    if (settledLabels_) return afterLabels(columns, *settledLabels_, TableRow::Sign::LongRun);
    if (const auto row = findMovesInTheRow(columns)) return *row;
    // Rules 2 to 4 look only at the header.
    const bool hasRun = header_.runs.longestEarly.has_value();
    return afterLabels(columns, header_.usualLabels(),
                       hasRun ? TableRow::Sign::EarlyRun : TableRow::Sign::FirstHeading);
  }

  // Rule 1: a move under the start of a long run, or a column with several moves, whichever is
  // first. Several moves that are no whole game count only if nothing else is found.
  std::optional<TableRow> findMovesInTheRow(const Columns& line) const {
    const std::vector<int>& longRuns = header_.runs.longOnes;
    if (longRuns.empty() && !mayJoinMoves(line)) return {};
    auto nextRun = longRuns.begin();
    SingleMoves singleMoves;
    std::optional<int> firstPartOfAGame;
    Columns columns = line;
    for (int column = 0; !columns.atEnd; ++column) {
      const string_view text = trimmed(columns.take());
      const Content content = contentKindOf(text, cellCount_);
      if (nextRun != longRuns.end() && *nextRun == column) {
        if (content == Content::OneMove) return afterLabels(line, column, TableRow::Sign::LongRun);
        ++nextRun;
      }
      if (content == Content::SeveralMoves && !singleMoves.makeAGame()) {
        if (column == gameColumn_) return gameInOneColumn(line, column);
        if (holdsWholeGame(text, cellCount_)) {
          TableRow row = gameInOneColumn(line, column);
          row.isFirstWholeGame = !gameColumn_.has_value();
          return row;
        }
        firstPartOfAGame = firstPartOfAGame.value_or(column);
      }
      // Among the labels, #1 is a label.
      if (column >= header_.likelyLabels() && endsInComment(text, content)) break;
      singleMoves.add(content);
      if (singleMoves.makeAGame() && nextRun == longRuns.end()) break;
    }
    if (firstPartOfAGame) return gameInOneColumn(line, *firstPartOfAGame);
    return {};
  }

  Header header_;
  int cellCount_;
  std::optional<int> settledLabels_;
  std::optional<int> gameColumn_;
};

}  // namespace cli

// Where the moves start and end in each row below a header. The manual numbers the rules as here.
#pragma once

#include <optional>
#include <tuple>

#include "cli/input/column_contents.hpp"
#include "cli/input/headers.hpp"
#include "cli/input/later_columns.hpp"

namespace cli {

// Which of a row's columns are its moves.
struct Layout {
  int labelCount = 0;
  int moveColumns = kAllColumns;

  bool dropsRest() const { return moveColumns != kAllColumns; }
  bool operator<(const Layout& other) const {
    return std::tie(labelCount, moveColumns) < std::tie(other.labelCount, other.moveColumns);
  }
};

// A row, parted into its labels and its moves.
struct TableRow {
  // What shows where the moves start.
  enum class Sign { NoColumns, LongRun, GameInOneColumn, EarlyRun, FirstHeading };

  string_view moves;
  Sign sign = Sign::NoColumns;
  Layout layout = {};
  string_view labels = {};  // with the separator after the last
  string_view readOn = {};  // the end of `moves`, if other rows may leave those columns out
  bool isFirstWholeGame = false;

  bool hasColumns() const { return sign != Sign::NoColumns; }
  bool leavesColumnsOut() const { return layout.labelCount > 0 || layout.dropsRest(); }
  bool isUnderNumberedHeadings() const { return sign == Sign::LongRun || sign == Sign::EarlyRun; }

  void endAfter(int moveColumns, const Columns& later) {
    layout.moveColumns = moveColumns;
    moves.remove_suffix(later.rest.size());
  }
};

inline TableRow afterLabels(Columns columns, int labelCount, TableRow::Sign sign) {
  const string_view line = columns.rest;
  columns.skip(labelCount);
  return {columns.rest, sign, {labelCount}, line.substr(0, line.size() - columns.rest.size())};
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
  Table(Header header, int cellCount)
      : header_(std::move(header)),
        cellCount_(cellCount),
        usual_(layoutAfter(header_.usualLabels())) {}

  const Header& header() const { return header_; }

  // For a row that does not itself show where its moves are.
  Layout usualLayout() const { return usual_; }
  Layout layoutOf(const TableRow& row) const { return row.hasColumns() ? row.layout : usual_; }

  TableRow read(string_view line) const {
    const Columns columns = columnsOf(line);
    if (columns.rest.empty()) return {line};
    TableRow row = findMoves(columns);
    // Where nothing is left out, the row keeps any quotes and comment around its columns.
    const bool isWhole = row.moves.size() == columns.rest.size();
    if (isWhole && row.sign != TableRow::Sign::GameInOneColumn) row.moves = line;
    return row;
  }

  // A move under a long run settles where the moves start, for the rest of the file. The first
  // column to hold a whole game no longer gives way. Any other may be a label that looks like one.
  void learnFrom(const TableRow& row) {
    if (row.sign == TableRow::Sign::LongRun && !isSettled_) {
      isSettled_ = true;
      usual_ = layoutAfter(row.layout.labelCount);
    }
    if (row.isFirstWholeGame) gameColumn_ = row.layout.labelCount;
  }

  // Whether a row of single moves is sure to have no labels.
  bool plainRowsHaveNoLabels() const {
    return usual_.labelCount == 0 && (isSettled_ || header_.runs.longOnes.empty());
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
  Layout layoutAfter(int labelCount) const {
    return {labelCount, columnsOfMoves(header_, labelCount, cellCount_)};
  }

  TableRow findMoves(const Columns& columns) const {
    if (isSettled_) return moveInEachColumn(columns, usual_, TableRow::Sign::LongRun);
    if (const auto row = findMovesInTheRow(columns)) return *row;
    // Rules 2 to 4 look only at the header.
    return moveInEachColumn(
        columns, usual_,
        header_.hasEarlyRun() ? TableRow::Sign::EarlyRun : TableRow::Sign::FirstHeading);
  }

  // Rule 1: a move or a round under the start of a long run, or a column with several moves,
  // whichever is first. Several moves that are no whole game count only if nothing else is found.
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
      const bool hasSeveralMoves = content == Content::SeveralMoves && !singleMoves.makeAGame();
      if (nextRun != longRuns.end() && *nextRun == column) {
        if (content == Content::OneMove || (hasSeveralMoves && isARound(text, cellCount_))) {
          return moveInEachColumn(line, layoutAfter(column), TableRow::Sign::LongRun);
        }
        ++nextRun;
      }
      if (hasSeveralMoves && (column == gameColumn_ || holdsWholeGame(text, cellCount_))) {
        TableRow row = gameInOneColumn(line, column);
        row.isFirstWholeGame = !gameColumn_.has_value();
        return row;
      }
      if (hasSeveralMoves) firstPartOfAGame = firstPartOfAGame.value_or(column);
      // Among the labels, #1 is a label.
      if (column >= header_.likelyLabels() && endsInComment(text, content)) break;
      singleMoves.add(content);
      if (singleMoves.makeAGame() && nextRun == longRuns.end()) break;
    }
    if (firstPartOfAGame) return partOfAGame(line, *firstPartOfAGame);
    return {};
  }

  // It gives way to a move further right, under the first of the headings that take turns.
  std::optional<TableRow> partOfAGame(const Columns& line, int column) const {
    const std::optional<int> start = header_.alike.startOfTurns;
    if (start && *start > column) {
      Columns turns = line;
      turns.skip(*start);
      if (contentKindOf(trimmed(turns.take()), cellCount_) == Content::OneMove) return {};
    }
    return gameInOneColumn(line, column);
  }

  TableRow moveInEachColumn(const Columns& line, Layout layout, TableRow::Sign sign) const {
    TableRow row = afterLabels(line, layout.labelCount, sign);
    if (!layout.dropsRest()) return row;
    Columns later{row.moves, line.separator};
    later.skip(layout.moveColumns);
    if (hasMoreColumns(later, header_.columns - layout.labelCount - layout.moveColumns)) {
      row.readOn = later.rest;
    } else {
      row.endAfter(layout.moveColumns, later);
    }
    return row;
  }

  TableRow gameInOneColumn(const Columns& line, int labelCount) const {
    TableRow row = afterLabels(line, labelCount, TableRow::Sign::GameInOneColumn);
    Columns later{row.moves, line.separator};
    const string_view game = trimmed(later.take());
    const int laterHeadings = header_.columns - labelCount - 1;
    if (later.atEnd && laterHeadings <= 0) return row;  // There is nothing to leave out.

    const bool mayGoOn =
        !isQuoted(game) && !isOnlyList(game, later) &&
        (header_.alike.at(labelCount + 1) != Likeness::LikeNeither ||
         hasMoreColumns(later, laterHeadings) || mayBeAnOpening(game, later, cellCount_));
    if (mayGoOn) {
      row.readOn = later.rest;
    } else {
      row.endAfter(1, later);
    }
    return row;
  }

  Header header_;
  int cellCount_;
  Layout usual_;
  bool isSettled_ = false;
  std::optional<int> gameColumn_;
};

}  // namespace cli

// Reads the rows below a header. It asks for a guess only where the rows above leave a doubt.
#pragma once

#include <optional>

#include "cli/input/table/guess.hpp"
#include "cli/input/table/layout.hpp"

namespace cli {

class Table {
 public:
  Table(Header header, int cellCount)
      : header_(std::move(header)),
        cellCount_(cellCount),
        headersLayout_(layoutAfter(header_.usualLabels())) {}

  const Header& header() const { return header_; }
  int cellCount() const { return cellCount_; }

  TableRow read(string_view line) {
    const Columns columns = columnsOf(line);
    if (columns.rest.empty()) return {line};
    if (layoutOfLongRun_) return readInUsualLayout(line, columns);

    if (!isSettled_) learnFromColumnHeadedMoves(columns);
    const std::optional<Entry> entry = entryIn(gameColumn(), columns);
    if (isSettled_ && entry && gameColumnLeavesOneOut()) {
      const std::optional<int> column = settledStart(*entry, columns);
      if (column) return gameInOneColumn(header_, columns, *column, cellCount_, Doubt::None);
    }
    const std::optional<Start> start = findStart(columns, entry);
    if (start) learnFrom(*start);
    if (!start || layoutOfLongRun_) return readInUsualLayout(line, columns);
    return gameInOneColumn(header_, columns, start->column, cellCount_, Doubt::MayBeAnOpening);
  }

  // For a row with a move in each column.
  Layout usualLayout() const { return layoutOfLongRun_.value_or(headersLayout_); }
  Layout layoutOf(const TableRow& row) const { return row.hasColumns ? row.layout : usualLayout(); }

  // Whether a row of single moves is sure to have the usual layout, and no labels.
  bool playsPlainRows() const {
    if (usualLayout().labelCount > 0) return false;
    return layoutOfLongRun_ || (header_.runs.longOnes.empty() && !gameColumnLeavesOneOut());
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
  // A row's text in one column, and the columns after it.
  struct Entry {
    int column;
    string_view text;
    Columns later;
  };

  // With its single return, the row is built in place. A copy would slow short rows by a fifth.
  TableRow readInUsualLayout(string_view line, const Columns& columns) const {
    TableRow row = moveInEachColumn(header_, columns, usualLayout());
    row.standsAlone = layoutOfLongRun_ || header_.hasAGameInEachRow();
    // Where nothing is left out, the row keeps any quotes and comment around its columns.
    if (row.moves.size() == columns.rest.size()) row.moves = line;
    return row;
  }

  // Returns nothing where the game may be in another column, as under "won,lost".
  std::optional<int> settledStart(const Entry& entry, const Columns& line) const {
    const bool isEmpty = isBlank(entry.text);
    if (isEmpty && !header_.isHeadedMoves(entry.column)) return {};
    // Anything with a digit may be a game with a typo, such as 1-4-2-5-3.
    if (!isEmpty && hasDigit(entry.text)) return entry.column;
    // The row may be shifted, as it lacks a label or has a separator inside one.
    const std::optional<Start> guess = guessStart(header_, line, cellCount_);
    return guess && guess->hasLongGame(cellCount_) ? guess->column : entry.column;
  }

  // Returns nothing for a row that has the usual layout.
  std::optional<Start> findStart(const Columns& line, const std::optional<Entry>& entry) const {
    if (entry && holdsSeveralMoves(entry->text, cellCount_)) {
      const bool isWhole = columnOfWholeGame_ || holdsWholeGame(entry->text, cellCount_);
      return Start{entry->column, isWhole ? Start::Found::WholeGame : Start::Found::PartOfAGame,
                   entry->text};
    }
    if (const std::optional<Start> guess = guessStart(header_, line, cellCount_)) return guess;
    if (entry && isAGameOfItsOwn(*entry, line)) {
      return Start{entry->column, Start::Found::PartOfAGame};
    }
    return {};
  }

  void learnFrom(const Start& start) {
    if (start.found == Start::Found::MoveUnderALongRun) {
      layoutOfLongRun_ = layoutAfter(start.column);
    }
    if (start.found != Start::Found::WholeGame || isSettled_) return;
    if (!columnOfWholeGame_) columnOfWholeGame_ = start.column;
    isSettled_ = start.column == columnOfWholeGame_ && start.hasLongGame(cellCount_);
  }

  // A long game there shows that the short one above it, in another column, was no game.
  void learnFromColumnHeadedMoves(const Columns& line) {
    if (gameColumn() == header_.firstHeadedMoves()) return;
    const std::optional<Entry> entry = entryIn(header_.firstHeadedMoves(), line);
    if (entry && holdsSeveralMoves(entry->text, cellCount_) &&
        holdsEnoughMovesToWin(entry->text, cellCount_)) {
      columnOfWholeGame_ = entry->column;
      isSettled_ = true;
    }
  }

  // The column that the table keeps its games in. One beyond the header's end serves no row.
  std::optional<int> gameColumn() const {
    if (!columnOfWholeGame_) return header_.firstHeadedMoves();
    return *columnOfWholeGame_ < header_.columns ? columnOfWholeGame_ : std::nullopt;
  }

  bool gameColumnLeavesOneOut() const {
    const std::optional<int> column = gameColumn();
    return column && (*column > 0 || header_.alike.at(1) == Likeness::LikeNeither);
  }

  // Returns nothing for a row that does not reach that column, or is wider than its header.
  std::optional<Entry> entryIn(std::optional<int> column, Columns line) const {
    if (!column) return {};
    // Among the header's labels, #1 is a label.
    if (header_.likelyLabels() == 0 && startsWithComment(line.rest)) return {};
    line.skip(*column);
    if (line.atEnd) return {};
    const string_view text = line.take();
    if (hasMoreColumns(line, header_.columns - *column - 1)) return {};
    return Entry{*column, text, line};
  }

  // For an entry with one move or none, in a row that shows no other start.
  bool isAGameOfItsOwn(const Entry& entry, const Columns& line) const {
    return (columnOfWholeGame_ || headingIsEnough(entry, line)) && gameColumnLeavesOneOut() &&
           !singleMovesMakeAGame(line, cellCount_);
  }

  // "moves" may also head a count of moves, or the moves of a table with a row for each.
  bool headingIsEnough(const Entry& entry, const Columns& line) const {
    if (mayBeACount(entry, line)) return false;
    if (entry.column != header_.usualLabels()) return true;
    return header_.alike.at(entry.column + 1) == Likeness::LikeNeither &&
           hasMoreColumns(entry.later, 0);
  }

  // Short turns may be player1,rating1,player2,rating2. But a count is never empty, and the moves
  // that it counts start with a move.
  bool mayBeACount(const Entry& entry, const Columns& line) const {
    if (header_.hasFiveNumberedHeadings()) return true;
    return header_.alike.hasShortTurns && !isBlank(entry.text) &&
           hasOneMoveIn(header_.usualLabels(), line, cellCount_);
  }

  Layout layoutAfter(int labelCount) const {
    return {labelCount, columnsOfMoves(header_, labelCount, cellCount_)};
  }

  Header header_;
  int cellCount_;
  Layout headersLayout_;

  // What the rows above have shown.
  std::optional<Layout> layoutOfLongRun_;  // after a move under one, for the rest of the file
  std::optional<int> columnOfWholeGame_;   // the first that held one, or "moves"
  bool isSettled_ = false;                 // by a long game in that column
};

}  // namespace cli

// Cuts each row of a table to its moves, once the layout is known.
#pragma once

#include "cli/input/row.hpp"
#include "cli/input/table/layout.hpp"

namespace cli {

class RowCutter {
 public:
  // A row with more than `mostColumns` may have its moves anywhere.
  RowCutter(Layout layout, std::size_t mostColumns, int cellCount, Rows& rows)
      : layout_(std::move(layout)), mostColumns_(mostColumns), cellCount_(cellCount), rows_(rows) {}

  void cut(const Record& row, LineNumber number) {
    if (layout_.gameStarts) return cutMove(row, number);
    const ColumnRange columns = layout_.columns;
    if (row.width() > mostColumns_ &&
        !(columns.isOneColumn() && showsGame(row[columns.first], cellCount_))) {
      return addInvalidGame(tooWide(row, number));
    }
    std::string moves = movesOf(row);
    if (!moves.empty() && (isDigit(moves[0]) || !Fields(moves).empty())) {
      answerGamesWithoutMoves();
      rows_.push_back({columns.isOneColumn() ? Kind::GameInOneColumn : Kind::GameInColumns, number,
                       std::move(moves)});
    } else if (hasLongGame(row)) {
      addInvalidGame({Kind::Invalid, number,
                      "no moves in the chosen columns, but a game in another; the row may be "
                      "shifted"});
    } else {
      holdGameWithoutMoves(number);
    }
  }

  void addInvalidGame(Row invalid) {
    endGameOfMoves();
    answerGamesWithoutMoves();
    rows_.push_back(std::move(invalid));
    rows_.push_back({Kind::EndOfGame, 0});
  }

  // Sheets are often numbered in advance.
  void finish() {
    if (!hasMoves_) endGameOfMoves();
    if (withoutMoves_ == 0) return;
    rows_.push_back({Kind::Note, firstWithoutMoves_,
                     "skipped " + gamesWithoutMoves() + " at the end of the table"});
  }

 private:
  using Kind = Row::Kind;

  std::string movesOf(const Record& row) const {
    const auto [first, last] = layout_.columns;
    const string_view joined = row.joined(first, last);
    const bool mayHaveDecimalComma = first != last && joined.find('0') != kNone;
    if (!mayHaveDecimalComma) return std::string(joined);
    std::string moves;
    for (std::size_t column = first; column <= last && column < row.width(); ++column) {
      moves.append(withoutDecimalComma(row[column])).append(",");
    }
    return moves;
  }

  bool hasLongGame(const Record& row) const {
    for (std::size_t column = 0; column < row.width(); ++column) {
      if (showsLongGame(row[column], cellCount_)) return true;
    }
    return false;
  }

  Row tooWide(const Record& row, LineNumber number) const {
    return {Kind::Invalid, number,
            "the row has " + counted(row.width(), "column") + ", but its header has " +
                std::to_string(mostColumns_) +
                "; put double quotes around an entry that holds the separator"};
  }

  void cutMove(const Record& row, LineNumber number) {
    if (layout_.gameStarts->isAt(row)) endGameOfMoves();
    if (gameLine_ == 0) gameLine_ = number;
    string_view move = withoutDecimalComma(row[layout_.columns.first]);
    if (move.size() > 1 && isOneMove(move, cellCount_)) move = Fields(move).take();  // as [5] is
    const bool isTooWide = row.width() > mostColumns_;
    if (move.empty() && !isTooWide) {  // It only pads the game, unless a move follows.
      if (lineOfGap_ == 0) lineOfGap_ = number;
      return;
    }
    answerGamesWithoutMoves();
    hasMoves_ = true;
    if (lineOfGap_ != 0) rows_.push_back({Kind::Move, std::exchange(lineOfGap_, 0)});
    rows_.push_back(isTooWide ? tooWide(row, number) : Row{Kind::Move, number, std::string(move)});
  }

  void endGameOfMoves() {
    if (gameLine_ == 0) return;
    if (hasMoves_) {
      rows_.push_back({Kind::EndOfGame, 0});
    } else {
      holdGameWithoutMoves(gameLine_);
    }
    gameLine_ = lineOfGap_ = 0;
    hasMoves_ = false;
  }

  // Only a count is kept, so that memory does not grow with them.
  void holdGameWithoutMoves(LineNumber number) {
    if (withoutMoves_++ == 0) firstWithoutMoves_ = number;
  }

  void answerGamesWithoutMoves() {
    if (withoutMoves_ == 0) return;
    rows_.push_back(
        {Kind::NoMoves, firstWithoutMoves_,
         "unfinished: " + gamesWithoutMoves() + (withoutMoves_ > 1 ? ", from here" : ""),
         withoutMoves_});
    withoutMoves_ = 0;
  }

  std::string gamesWithoutMoves() const {
    return counted(withoutMoves_, layout_.gameStarts ? "game" : "row") + " without moves";
  }

  Layout layout_;
  std::size_t mostColumns_;
  int cellCount_;
  Rows& rows_;
  std::uint64_t withoutMoves_ = 0;
  LineNumber firstWithoutMoves_ = 0;

  // With a row for each move: the open game. A line of 0 means none.
  LineNumber gameLine_ = 0;
  LineNumber lineOfGap_ = 0;  // the first row without a move, since the last one with one
  bool hasMoves_ = false;
};

}  // namespace cli

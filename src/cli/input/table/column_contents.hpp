// What one column of a table's row holds, as far as that shows where the moves start.
#pragma once

#include "cli/input/cells.hpp"
#include "cli/input/columns.hpp"

namespace cli {

inline bool isQuoted(string_view column) { return withoutQuotes(column).size() != column.size(); }

// A comment and padding count as nothing, but an empty list is a game without moves.
inline bool isBlank(string_view column) {
  if (column.empty() || isDigit(column.front())) return column.empty();  // by far the commonest
  return contentOf(withoutPadding(withoutComment(column))).empty();
}

inline bool hasDigit(string_view text) { return std::any_of(text.begin(), text.end(), isDigit); }

enum class Content { Nothing, OneMove, SeveralMoves, Other };

inline Content contentKindOf(string_view column, int cellCount) {
  Fields fields(column);
  if (fields.empty()) return fields.hasComment() ? Content::Other : Content::Nothing;
  if (readCell(fields.take(), cellCount) == 0) return Content::Other;
  if (!fields.empty() && readCell(fields.take(), cellCount) != 0) return Content::SeveralMoves;
  return fields.empty() ? Content::OneMove : Content::Other;  // One word may follow: "3 wins".
}

inline bool hasOneMoveIn(int column, Columns line, int cellCount) {
  line.skip(column);
  return contentKindOf(trimmed(line.take()), cellCount) == Content::OneMove;
}

// The same as Content::SeveralMoves, but 14253 counts too.
inline bool holdsSeveralMoves(string_view column, int cellCount) {
  if (column.size() < 3) return false;  // saves looking into a single move
  return (hasOneDigitCells(cellCount) && isGameWithoutSpaces(contentOf(column))) ||
         contentKindOf(column, cellCount) == Content::SeveralMoves;
}

// As spreadsheets in much of Europe write a number: 2,5.
inline bool isNumberWithDecimalComma(string_view column) {
  string_view text = contentOf(column);
  return !takeDigits(text).empty() && takeMark(text, ',') && !takeDigits(text).empty() &&
         text.empty();
}

// On 2 x 2, any three moves win.
constexpr int enoughMovesToWin(int cellCount) { return std::min(kShortestWin, cellCount - 1); }

inline bool holdsEnoughMovesToWin(string_view column, int cellCount) {
  int missing = enoughMovesToWin(cellCount);
  if (std::count_if(column.begin(), column.end(), isDigit) < missing) return false;  // quicker
  for (Fields fields(column, hasOneDigitCells(cellCount)); !fields.empty() && missing > 0;) {
    if (readCell(fields.take(), cellCount) != 0) --missing;
  }
  return missing == 0;
}

// For a column with several moves: whether they are enough to win, or one of them comes twice.
inline bool holdsWholeGame(string_view column, int cellCount) {
  if (isNumberWithDecimalComma(column)) return false;
  const int enough = enoughMovesToWin(cellCount);
  int moves[kShortestWin] = {};
  int count = 0;
  for (Fields fields(column, hasOneDigitCells(cellCount)); !fields.empty() && count < enough;) {
    const int cell = readCell(fields.take(), cellCount);
    if (cell == 0) continue;
    if (std::find(moves, moves + count, cell) != moves + count) return true;
    moves[count++] = cell;
  }
  return count == enough;
}

// For a column with several moves: whether they are a bare part of a game, such as 1 4.
inline bool isARound(string_view column, int cellCount) {
  return !isQuoted(column) && !isNumberWithDecimalComma(column) &&
         !holdsWholeGame(column, cellCount);
}

// As "#old" and "5 #or" do, but not "Game #1".
inline bool opensComment(string_view column) {
  Fields fields(column);
  if (!fields.hasComment() || isQuoted(column) || startsWithLetter(column)) return false;
  if (!fields.empty()) fields.take();
  return fields.empty();
}

// The same, or as "1 4 #or" does.
inline bool endsInComment(string_view column, Content content) {
  if (content != Content::SeveralMoves) return opensComment(column);
  return !isQuoted(column) && Fields(column).hasComment();
}

// Five single moves are a game, and so are two that are padded to five with empty columns. A
// column of several numbers after them is something else, such as the winning line.
class SingleMoves {
 public:
  bool makeAGame() const { return moves_ + padding_ >= kShortestWin; }

  void add(Content content) {
    if (makeAGame()) return;
    if (content == Content::OneMove) ++moves_;
    const bool isPadding =
        content == Content::Nothing && moves_ >= 2 && (last_ == Content::OneMove || padding_ > 0);
    padding_ = isPadding ? padding_ + 1 : 0;
    last_ = content;
  }

 private:
  int moves_ = 0;
  int padding_ = 0;
  Content last_ = Content::Other;
};

inline bool singleMovesMakeAGame(Columns line, int cellCount) {
  SingleMoves singleMoves;
  while (!line.atEnd && !singleMoves.makeAGame()) {
    singleMoves.add(contentKindOf(trimmed(line.take()), cellCount));
  }
  return singleMoves.makeAGame();
}

}  // namespace cli

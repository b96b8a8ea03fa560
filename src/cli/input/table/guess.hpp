// Guesses where the moves start from one row and its header. This is rule 1 in docs/tables.md.
#pragma once

#include <optional>

#include "cli/input/table/column_contents.hpp"
#include "cli/input/table/header.hpp"

namespace cli {

// The column in which a row's moves start, and what was found there.
struct Start {
  enum class Found { MoveUnderALongRun, WholeGame, PartOfAGame };

  int column;
  Found found;
  string_view game = {};  // the column's text, for a whole game

  // A shorter game, such as 2 2, may be a score.
  bool hasLongGame(int cellCount) const {
    return found == Found::WholeGame && holdsEnoughMovesToWin(game, cellCount);
  }
};

// Saves looking into each column of most rows.
inline bool mayJoinMoves(const Columns& line) {
  bool mayJoin = false;
  for (const char c : line.rest) {
    if (!isDigit(c) && c != line.separator) mayJoin = mayJoin || isQuote(c) || isSeparator(c);
  }
  return mayJoin;
}

// Whether a move stands further right, under the first of the headings that take turns.
inline bool turnsStartAfter(int column, const Header& header, const Columns& line, int cellCount) {
  const std::optional<int> start = header.alike.startOfTurns;
  return start && *start > column && hasOneMoveIn(*start, line, cellCount);
}

// A move or a round under the start of a long run, or a column with several moves, whichever is
// first. Several moves that are no whole game count only if nothing else is found.
inline std::optional<Start> guessStart(const Header& header, const Columns& line, int cellCount) {
  const std::vector<int>& longRuns = header.runs.longOnes;
  if (longRuns.empty() && !mayJoinMoves(line)) return {};
  auto nextRun = longRuns.begin();
  SingleMoves singleMoves;
  std::optional<int> partOfAGame;
  Columns columns = line;
  for (int column = 0; !columns.atEnd; ++column) {
    const string_view text = trimmed(columns.take());
    const Content content = contentKindOf(text, cellCount);
    const bool hasSeveralMoves = content == Content::SeveralMoves && !singleMoves.makeAGame();
    if (nextRun != longRuns.end() && *nextRun == column) {
      if (content == Content::OneMove || (hasSeveralMoves && isARound(text, cellCount))) {
        return Start{column, Start::Found::MoveUnderALongRun};
      }
      ++nextRun;
    }
    if (hasSeveralMoves && holdsWholeGame(text, cellCount)) {
      return Start{column, Start::Found::WholeGame, text};
    }
    if (hasSeveralMoves) partOfAGame = partOfAGame.value_or(column);
    // Among the labels, #1 is a label.
    if (column >= header.likelyLabels() && endsInComment(text, content)) break;
    singleMoves.add(content);
    if (singleMoves.makeAGame() && nextRun == longRuns.end()) break;
  }
  if (!partOfAGame || turnsStartAfter(*partOfAGame, header, line, cellCount)) return {};
  return Start{*partOfAGame, Start::Found::PartOfAGame};
}

}  // namespace cli

// In a table with one move a row, the labels say where one game ends and the next starts.
#pragma once

#include <utility>

#include "cli/input/columns.hpp"

namespace cli {

// Labels name games once one has repeated; until then they may just count the moves. An empty one
// repeats the last, as where a spreadsheet has merged rows.
class MoveLabels {
 public:
  enum class Event { SameGame, NewGame, FirstRepeat, FirstRound };

  // On a score sheet, two rows with one label are a round: a move by each player.
  explicit MoveLabels(bool mayNumberRounds = false) : rowsOfAGame_(mayNumberRounds ? 3 : 2) {}

  std::uint64_t rowsWithThisLabel() const { return rows_; }

  // `isGameOver` is about the rows before this one.
  Event add(string_view labelAndSeparator, bool isGameOver) {
    const string_view label = contentOf(labelAndSeparator.substr(0, labelAndSeparator.size() - 1));
    const bool repeats = !last_.empty() && (label.empty() || label == last_);
    if (repeats) return repeat();
    last_ = label;
    return change(isGameOver);
  }

 private:
  Event repeat() {
    if (++rows_ < rowsOfAGame_ || nameGames_) return Event::SameGame;
    nameGames_ = true;
    return seenRound_ ? Event::SameGame : Event::FirstRepeat;
  }

  Event change(bool isGameOver) {
    const bool hadTwoRows = std::exchange(rows_, 1) == 2;
    if (nameGames_) return Event::NewGame;
    if (!hadTwoRows || seenRound_) return Event::SameGame;
    if (isGameOver) {  // So those two rows were a game, such as 5 5.
      nameGames_ = true;
      return Event::NewGame;
    }
    seenRound_ = true;
    return Event::FirstRound;
  }

  std::uint64_t rowsOfAGame_;  // so many rows with one label show that it names a game
  std::string last_;
  std::uint64_t rows_ = 0;
  bool nameGames_ = false;
  bool seenRound_ = false;
};

}  // namespace cli

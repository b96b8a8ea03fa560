// Turns a sequence of cells into a verdict. Cells count from 1, row by row; player 1 starts and
// the players alternate. A move takes O(1) time. Needs C++14.
#ifndef TTT_REFEREE_HPP
#define TTT_REFEREE_HPP

#include <utility>

#include "tic_tac_game.hpp"

namespace ttt {

enum class Outcome { Unfinished, Draw, Win, IllegalMove, NotACell };

// The state of the game, and the last move that counted. Before any move the numbers are 0.
struct Verdict {
  Outcome outcome = Outcome::Unfinished;
  int player = 0;
  int cell = 0;
  int move = 0;  // counts from 1
};

namespace detail {  // Not part of the interface.

class SquareBoard {
 public:
  explicit SquareBoard(int size) : game_(size) {}

  int cellCount() const { return game_.size() * game_.size(); }
  bool isOccupied(int cell) const { return game_.isOccupied(row(cell), col(cell)); }
  bool markWins(int cell, int player) { return game_.doMove(row(cell), col(cell), player) != 0; }

 private:
  int row(int cell) const { return (cell - 1) / game_.size(); }
  int col(int cell) const { return (cell - 1) % game_.size(); }

  TicTacGame game_;
};

// Bit n of a mask is cell n + 1, so an octal digit is a row:   0 1 2
//                                                              3 4 5
//                                                              6 7 8
struct WinTable {
  bool hasLine[512] = {};

  constexpr WinTable() {
    const unsigned lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    for (unsigned mask = 0; mask < 512; ++mask) {
      for (const unsigned line : lines) hasLine[mask] = hasLine[mask] || (mask & line) == line;
    }
  }
};

class MaskBoard {
 public:
  static int cellCount() { return 9; }
  bool isOccupied(int cell) const { return (occupied_ & bit(cell)) != 0; }

  // The players alternate, so the mover owns whatever the previous mover does not.
  bool markWins(int cell, int /*player*/) {
    static constexpr WinTable kTable;
    occupied_ |= bit(cell);
    lastMover_ ^= occupied_;
    return kTable.hasLine[lastMover_];
  }

 private:
  static unsigned bit(int cell) { return 1U << (cell - 1); }

  unsigned occupied_ = 0;
  unsigned lastMover_ = 0;
};

template <class Board>
class Rules {
 public:
  // Returns false once the game is decided; later moves change nothing. A draw does not decide
  // it, because one more move is an illegal one.
  bool play(int cell) {
    if (isDecided()) return false;
    ++moves_;
    cell_ = cell;
    if (cell < 1 || cell > board_.cellCount()) return decide(Outcome::NotACell);
    if (board_.isOccupied(cell)) return decide(Outcome::IllegalMove);
    if (board_.markWins(cell, player())) return decide(Outcome::Win);
    return true;
  }

  bool isDecided() const { return decision_ != Outcome::Unfinished; }

  Verdict verdict() const {
    const bool drawn = !isDecided() && moves_ == board_.cellCount();
    return {drawn ? Outcome::Draw : decision_, moves_ == 0 ? 0 : player(), cell_, moves_};
  }

 protected:
  explicit Rules(Board board) : board_(std::move(board)) {}

 private:
  int player() const { return 2 - moves_ % 2; }

  bool decide(Outcome outcome) {
    decision_ = outcome;
    return false;
  }

  Board board_;
  Outcome decision_ = Outcome::Unfinished;
  int cell_ = 0;
  int moves_ = 0;
};

}  // namespace detail

// A referee for any size that TicTacGame takes; other sizes throw as they do there.
class Referee : public detail::Rules<detail::SquareBoard> {
 public:
  explicit Referee(int size = 3) : Rules(detail::SquareBoard(size)) {}
};

// The same referee for 3 x 3 alone: faster, and it allocates nothing.
class Referee3x3 : public detail::Rules<detail::MaskBoard> {
 public:
  Referee3x3() : Rules(detail::MaskBoard()) {}
};

}  // namespace ttt

#endif  // TTT_REFEREE_HPP

// Turns a sequence of cells into a verdict. Cells count from 1, row by row; player 1 starts and
// the players alternate. A move takes O(1) time. Needs C++14.
#ifndef TTT_REFEREE_HPP
#define TTT_REFEREE_HPP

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

class Referee {
 public:
  // Takes any size that TicTacGame takes; other sizes throw as they do there.
  explicit Referee(int size = 3) : game_(size) {}

  // Returns false once the game is decided; later moves change nothing. It never throws: a
  // moved-from referee has no cells, so any move is NotACell.
  bool play(int cell) {
    if (isDecided()) return false;
    verdict_ = {Outcome::Unfinished, 1 + verdict_.move % 2, cell, verdict_.move + 1};
    verdict_.outcome = mark(cell);
    return !isDecided();
  }

  // A draw does not decide the game, because one more move is an illegal one.
  bool isDecided() const { return verdict_.outcome > Outcome::Draw; }

  Verdict verdict() const { return verdict_; }

 private:
  Outcome mark(int cell) {
    const int size = game_.size();
    if (cell < 1 || cell > size * size) return Outcome::NotACell;
    const int row = (cell - 1) / size;
    const int col = (cell - 1) % size;
    if (game_.isOccupied(row, col)) return Outcome::IllegalMove;
    if (game_.doMove(row, col, verdict_.player) != 0) return Outcome::Win;
    return verdict_.move == size * size ? Outcome::Draw : Outcome::Unfinished;
  }

  TicTacGame game_;
  Verdict verdict_;
};

// The same referee for 3 x 3 alone: faster, and it allocates nothing.
class Referee3x3 {
 public:
  bool play(int cell) {
    if (isDecided()) return false;
    verdict_ = {Outcome::Unfinished, 1 + verdict_.move % 2, cell, verdict_.move + 1};
    verdict_.outcome = mark(cell);
    return !isDecided();
  }

  bool isDecided() const { return verdict_.outcome > Outcome::Draw; }
  Verdict verdict() const { return verdict_; }

 private:
  // Bit n of a mask is cell n + 1, so an octal digit is a row.
  struct WinTable {
    bool hasLine[512] = {};

    constexpr WinTable() {
      const unsigned lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
      for (unsigned mask = 0; mask < 512; ++mask) {
        for (const unsigned line : lines) hasLine[mask] = hasLine[mask] || (mask & line) == line;
      }
    }
  };

  Outcome mark(int cell) {
    static constexpr WinTable kTable;
    if (cell < 1 || cell > 9) return Outcome::NotACell;
    const unsigned bit = 1U << (cell - 1);
    if ((occupied_ & bit) != 0) return Outcome::IllegalMove;
    occupied_ |= bit;
    lastMover_ ^= occupied_;  // The mover owns whatever the previous mover does not.
    if (kTable.hasLine[lastMover_]) return Outcome::Win;
    return verdict_.move == 9 ? Outcome::Draw : Outcome::Unfinished;
  }

  unsigned occupied_ = 0;
  unsigned lastMover_ = 0;
  Verdict verdict_;
};

}  // namespace ttt

#endif  // TTT_REFEREE_HPP

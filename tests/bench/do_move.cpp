// TicTacGame::doMove against unchecked counters, over a drawn game that fills the board.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <random>
#include <vector>

#include "ttt/tic_tac_game.hpp"

namespace {

class UncheckedCounters {
 public:
  explicit UncheckedCounters(int size)
      : size_(size), rows_(static_cast<unsigned>(size)), cols_(static_cast<unsigned>(size)) {}

  int doMove(int row, int col, int player) {
    const int step = player == 1 ? 1 : -1;
    const int inRow = rows_[static_cast<unsigned>(row)] += step;
    const int inCol = cols_[static_cast<unsigned>(col)] += step;
    if (row == col) diagonal_ += step;
    if (row + col == size_ - 1) antiDiagonal_ += step;
    const bool won = std::abs(inRow) == size_ || std::abs(inCol) == size_ ||
                     std::abs(diagonal_) == size_ || std::abs(antiDiagonal_) == size_;
    return won ? player : 0;
  }

 private:
  int size_;
  std::vector<int> rows_, cols_;
  int diagonal_ = 0, antiDiagonal_ = 0;
};

struct Move {
  std::int16_t row, col, player;
};

// The cells are shared out evenly and at random, which on a large board gives a draw.
std::vector<Move> drawnGame(std::int16_t size, bool inRowOrder) {
  std::vector<Move> moves;
  for (std::int16_t row = 0; row < size; ++row) {
    for (std::int16_t col = 0; col < size; ++col) moves.push_back({row, col, 1});
  }
  std::shuffle(moves.begin(), moves.end(), std::mt19937(14822));
  for (std::size_t i = 1; i < moves.size(); i += 2) moves[i].player = 2;
  if (inRowOrder) {
    std::sort(moves.begin(), moves.end(), [](const Move& a, const Move& b) {
      return a.row != b.row ? a.row < b.row : a.col < b.col;
    });
  }
  return moves;
}

template <class Game>
int sumOfResults(int size, const std::vector<Move>& moves) {
  benchmark::DoNotOptimize(size);  // A caller's size is rarely a constant.
  Game game(size);
  int sum = 0;
  for (const Move& move : moves) sum += game.doMove(move.row, move.col, move.player);
  return sum;
}

template <class Game, std::int16_t size, bool inRowOrder>
void fullGame(benchmark::State& state) {
  static const std::vector<Move> moves = drawnGame(size, inRowOrder);
  std::vector<Move> topRow;
  for (std::int16_t col = 0; col < size; ++col) topRow.push_back({0, col, 2});
  if (sumOfResults<Game>(size, moves) != 0 || sumOfResults<Game>(size, topRow) != 2) {
    state.SkipWithError("wrong result");
  }
  while (state.KeepRunning()) benchmark::DoNotOptimize(sumOfResults<Game>(size, moves));
  state.SetItemsProcessed(state.iterations() * size * size);
}

BENCHMARK(fullGame<UncheckedCounters, 200, false>)->Name("counters/200/shuffled");
BENCHMARK(fullGame<ttt::TicTacGame, 200, false>)->Name("doMove/200/shuffled");
BENCHMARK(fullGame<ttt::TicTacGame, 2000, false>)->Name("doMove/2000/shuffled");
BENCHMARK(fullGame<UncheckedCounters, 200, true>)->Name("counters/200/row order");
BENCHMARK(fullGame<ttt::TicTacGame, 200, true>)->Name("doMove/200/row order");
BENCHMARK(fullGame<ttt::TicTacGame, 2000, true>)->Name("doMove/2000/row order");

}  // namespace

BENCHMARK_MAIN();

// Tic-tac-toe on an m x m board: a full row, column or diagonal wins.
// A move takes O(1) time, and the board one bit a cell. Compiles alone as C++11.
#ifndef TTT_TIC_TAC_GAME_HPP
#define TTT_TIC_TAC_GAME_HPP

#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

namespace ttt {

// Every misuse throws a std::logic_error that names the value, and leaves the game as it was.
// A moved-from game has size 0, and so refuses every cell.
class TicTacGame {
 public:
  static constexpr int maxSize() { return 2000; }

  explicit TicTacGame(int size) {
    requireRange("size", size, 1, maxSize());
    const auto side = static_cast<std::size_t>(size);
    rows_.resize(side);
    cols_.resize(side);
    occupied_.resize(side * side);
  }

  int size() const { return static_cast<int>(rows_.size()); }

  bool isOccupied(int row, int col) const {
    requireRange("row", row, 0, size());
    requireRange("column", col, 0, size());
    return occupied_[index(row, col)];
  }

  // Returns the player (1 or 2) if this move wins, else 0. Rows and columns count from 0.
  // Turn order is not checked.
  int doMove(int row, int col, int player) {
    requireRange("player", player, 1, 2);
    if (isOccupied(row, col) || winner_ != 0) refuseMove(row, col, winner_);
    occupied_[index(row, col)] = true;

    const int step = 3 - 2 * player;  // +1 or -1, without a branch to mispredict
    const int full = step * size();
    bool won = (rows_[static_cast<std::size_t>(row)] += step) == full;
    won |= (cols_[static_cast<std::size_t>(col)] += step) == full;
    if (row == col) won |= (diagonal_ += step) == full;
    if (row + col == size() - 1) won |= (antiDiagonal_ += step) == full;
    if (!won) return 0;
    winner_ = player;
    return player;
  }

 private:
  std::size_t index(int row, int col) const { return static_cast<unsigned>(row * size() + col); }

  static void requireRange(const char* name, int value, int first, int count) {
    // One comparison does for both ends, because a value below `first` wraps to a large one.
    const unsigned offset = static_cast<unsigned>(value) - static_cast<unsigned>(first);
    if (offset >= static_cast<unsigned>(count)) refuseValue(name, value, first, count);
  }

  // The messages are built apart from the checks, so that doMove stays small enough to inline.
  [[noreturn]] static void refuseValue(const char* name, int value, int first, int count) {
    const std::string range = std::to_string(first) + ".." + std::to_string(first + count - 1);
    throw std::out_of_range(std::string(name) + " " + std::to_string(value) + " is outside " +
                            (count == 0 ? "a moved-from game" : range));
  }

  [[noreturn]] static void refuseMove(int row, int col, int winner) {
    const std::string reason =
        winner != 0 ? "player " + std::to_string(winner) + " has won" : "it is occupied";
    throw std::logic_error("cannot play (" + std::to_string(row) + ", " + std::to_string(col) +
                           "): " + reason);
  }

  int winner_ = 0;
  // Each line counts player 1's marks minus player 2's, so it reaches +-size() only when won.
  std::vector<int> rows_;
  std::vector<int> cols_;
  int diagonal_ = 0;
  int antiDiagonal_ = 0;
  std::vector<bool> occupied_;
};

}  // namespace ttt

#endif  // TTT_TIC_TAC_GAME_HPP

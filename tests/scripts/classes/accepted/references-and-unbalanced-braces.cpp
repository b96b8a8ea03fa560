// Its method takes references. In its text, more braces open than close before main.
#include <cstdlib>
#include <vector>

class TicTacGame {
 public:
  explicit TicTacGame(int m) : m_(m), rows_(m), cols_(m) {}

  int doMove(int& row, int& col, int& player) {
    const int step = player == 1 ? 1 : -1;
    rows_[row] += step;
    cols_[col] += step;
    if (row == col) down_ += step;
    if (row + col == m_ - 1) up_ += step;
    const bool won = std::abs(rows_[row]) == m_ || std::abs(cols_[col]) == m_ ||
                     std::abs(down_) == m_ || std::abs(up_) == m_;
    return won ? player : 0;
  }

 private:
  int m_;
  std::vector<int> rows_;
  std::vector<int> cols_;
  int down_ = 0;
  int up_ = 0;
};

int show(int winner) {
#ifdef DEBUG
  if (winner >= 0) {
#else
  if (winner > 0) {
#endif
    std::abort();
  }
  return 0;
}

int main() { return show(1); }

// The main diagonal has the name of the function below, which has no return statement.
#include <cstdlib>
#include <vector>

class TicTacGame {
 public:
  explicit TicTacGame(int m) : m_(m), rows_(m), cols_(m), main(0) {}

  int doMove(int row, int col, int player) {
    const int step = player == 1 ? 1 : -1;
    rows_[row] += step;
    cols_[col] += step;
    if (row == col) main += step;
    if (row + col == m_ - 1) up_ += step;
    const bool won = std::abs(rows_[row]) == m_ || std::abs(cols_[col]) == m_ ||
                     std::abs(main) == m_ || std::abs(up_) == m_;
    return won ? player : 0;
  }

 private:
  int m_;
  std::vector<int> rows_;
  std::vector<int> cols_;
  int main;  // NOLINT(modernize-use-default-member-init)
  int up_ = 0;
};

const char brace = '{';  // Neither this { nor that one opens a block.

int main() { TicTacGame(brace).doMove(0, 0, 1); }

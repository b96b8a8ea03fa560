// Checked containers make each binary search linear, so the checked build is far slower.
#include <algorithm>
#include <vector>

class TicTacGame {
 public:
  explicit TicTacGame(int m) : m_(m) {}

  int doMove(int row, int col, int player) {
    std::vector<int>& cells = cells_[player - 1];
    const int cell = row * m_ + col;
    cells.insert(std::lower_bound(cells.begin(), cells.end(), cell), cell);
    const bool won = has(cells, row * m_, 1) || has(cells, col, m_) ||
                     (row == col && has(cells, 0, m_ + 1)) ||
                     (row + col == m_ - 1 && has(cells, m_ - 1, m_ - 1));
    return won ? player : 0;
  }

 private:
  bool has(const std::vector<int>& cells, int first, int step) const {
    for (int i = 0; i < m_; ++i) {
      if (!std::binary_search(cells.begin(), cells.end(), first + i * step)) return false;
    }
    return true;
  }

  int m_;
  std::vector<int> cells_[2];
};

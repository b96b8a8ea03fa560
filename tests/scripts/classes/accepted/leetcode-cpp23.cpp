// LeetCode has C++23, with ranges::count and map::contains.
class TicTacToe {
 public:
  TicTacToe(int n) : n_(n) {}

  int move(int row, int col, int player) {
    if (!marks_.contains(player)) marks_[player].resize(2 * n_ + 2);
    vector<int>& marks = marks_[player];
    ++marks[row];
    ++marks[n_ + col];
    if (row == col) ++marks[2 * n_];
    if (row + col == n_ - 1) ++marks[2 * n_ + 1];
    return ranges::count(marks, n_) > 0 ? player : 0;
  }

 private:
  int n_;
  map<int, vector<int>> marks_;
};

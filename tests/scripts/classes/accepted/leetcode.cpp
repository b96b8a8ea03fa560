// As LeetCode's editor holds it, with no includes. It scans in O(m).
class TicTacToe {
 public:
  TicTacToe(int n) : board_(n, vector<int>(n)) {}

  int move(int row, int col, int player) {
    board_[row][col] = player;
    const int n = board_.size();
    array<int, 4> marks{};
    for (int i = 0; i < n; ++i) {
      marks[0] += board_[row][i] == player;
      marks[1] += board_[i][col] == player;
      marks[2] += board_[i][i] == player;
      marks[3] += board_[i][n - 1 - i] == player;
    }
    return count(marks.begin(), marks.end(), n) > 0 ? player : 0;
  }

 private:
  vector<vector<int>> board_;
};

// class TicTacGame, with doMove, is the other problem's name for it.

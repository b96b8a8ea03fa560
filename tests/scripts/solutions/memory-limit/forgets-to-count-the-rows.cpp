// Forgets ++row. It gives up at 1 GiB, so that it cannot fill a machine that sets no limit.
#include <vector>

int main() {
  const int intsInAMebibyte = 1 << 18;
  std::vector<std::vector<int>> board;
  unsigned row = 0;
  while (row < 3 && board.size() < 1024) board.emplace_back(intsInAMebibyte, 1);
  return board[row][0];
}

/* Passes the cell, and not its address. */
#include <stdio.h>

int main(void) {
  int board[3][3] = {{0}};
  int cell = 0;
  for (int p = 1; scanf("%d", cell) == 1; p = 3 - p) { /* NOLINT */
    const int x = (cell - 1) / 3;
    const int y = (cell - 1) % 3;
    if (board[x][y] != 0) return puts("illegal move") < 0;
    board[x][y] = p;
    const int row = board[x][0] & board[x][1] & board[x][2];
    const int column = board[0][y] & board[1][y] & board[2][y];
    const int corners = (board[0][0] & board[2][2]) | (board[0][2] & board[2][0]);
    if (row || column || (corners & board[1][1])) return printf("%d\n", cell) < 0;
  }
  return 0;
}

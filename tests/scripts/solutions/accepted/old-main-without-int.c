/* Its main has no type. */
#include <stdio.h>

static const int lines[8][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {1, 4, 7},
                                {2, 5, 8}, {3, 6, 9}, {1, 5, 9}, {3, 5, 7}};

int win(const int* board, int player) {
  for (int i = 0; i < 8; ++i) {
    if (board[lines[i][0]] & board[lines[i][1]] & board[lines[i][2]] & player) return 1;
  }
  return 0;
}

main() { /* NOLINT */
  int board[10] = {0};
  int cell = 0;
  for (int p = 1; scanf("%d", &cell) == 1; p = 3 - p) {
    if (board[cell] != 0) return puts("illegal move") < 0;
    board[cell] = p;
    if (win(board, p)) return printf("%d\n", cell) < 0;
  }
  return 0;
}

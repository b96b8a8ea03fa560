/* Three empty cells are equal too, and end the scan. */
#include <stdio.h>

static const int lines[8][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {1, 4, 7},
                                {2, 5, 8}, {3, 6, 9}, {1, 5, 9}, {3, 5, 7}};
static int board[10];

static int winner(void) {
  for (int i = 0; i < 8; ++i) {
    const int first = board[lines[i][0]];
    if (first == board[lines[i][1]] && first == board[lines[i][2]]) return first;
  }
  return 0;
}

int main(void) {
  int cell = 0;
  for (int p = 1; scanf("%d", &cell) == 1; p = 3 - p) {
    if (board[cell] != 0) return puts("illegal move") < 0;
    board[cell] = p;
    if (winner()) return printf("%d\n", cell) < 0;
  }
  return 0;
}

/* A 3 x 3 tic-tac-toe board for C99 and C++11. Any non-zero colour is a player.
 * The functions are static so that their short names never reach the linker. */
#ifndef TTT_TICTACTOE_H
#define TTT_TICTACTOE_H

typedef struct {
  int board[3][3]; /* board[row][column]; 0 is an empty cell */
} TicTacToe;

/* Empties the board. */
static inline void init(TicTacToe* ttt) {
  for (int x = 0; x < 3; ++x) {
    for (int y = 0; y < 3; ++y) ttt->board[x][y] = 0;
  }
}

/* Sets board[x][y] to color and returns 0. Returns -1 and changes nothing if the cell is
 * occupied, the colour is 0 or a coordinate is outside 0..2. */
static inline int play(TicTacToe* ttt, int color, int x, int y) {
  if (color == 0 || x < 0 || x > 2 || y < 0 || y > 2 || ttt->board[x][y] != 0) return -1;
  ttt->board[x][y] = color;
  return 0;
}

/* Returns 1 if color has three in a row, else 0. Callers may write to the board, so nothing
 * is cached. */
static inline int win(TicTacToe* ttt, int color) {
  int(*b)[3] = ttt->board;
  if (color == 0) return 0;
  for (int i = 0; i < 3; ++i) {
    if (b[i][0] == color && b[i][1] == color && b[i][2] == color) return 1;
    if (b[0][i] == color && b[1][i] == color && b[2][i] == color) return 1;
  }
  if (b[0][0] == color && b[1][1] == color && b[2][2] == color) return 1;
  if (b[0][2] == color && b[1][1] == color && b[2][0] == color) return 1;
  return 0;
}

#endif /* TTT_TICTACTOE_H */

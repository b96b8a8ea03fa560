/* Reads the moves of one game and prints the winning cell, "illegal move", or 0 for a draw.
 * The cells are numbered   1 2 3
 *                          4 5 6
 *                          7 8 9 */
#include <ctype.h>
#include <stdio.h>

#include "ttt/tictactoe.h"

enum { NO_MORE_MOVES = 0, NOT_A_CELL = -1 };

/* Returns the next cell. With this_line_only, it does not wait for another line. */
static int read_cell(int this_line_only) {
  int first = getchar();
  while (isspace(first) && !(this_line_only && first == '\n')) first = getchar();
  if (first == EOF || first == '\n') return NO_MORE_MOVES;

  const int next = getchar();
  if (first < '1' || first > '9' || (next != EOF && !isspace(next))) return NOT_A_CELL;
  ungetc(next, stdin);
  return first - '0';
}

/* These two return the exit status. */
static int refuse(int move, const char* problem) {
  fprintf(stderr, "move %d %s\n", move, problem);
  return 1;
}

static int answer(const char* text) {
  if (puts(text) != EOF && fflush(stdout) != EOF) return 0;
  fputs("cannot write the answer\n", stderr);
  return 1;
}

int main(void) {
  TicTacToe game;
  init(&game);
  for (int move = 1;; ++move) {
    const int board_is_full = move > 9;
    const int cell = read_cell(board_is_full);
    if (cell == NO_MORE_MOVES) {
      return board_is_full ? answer("0") : refuse(move, "is missing: the game is unfinished");
    }
    if (cell == NOT_A_CELL) return refuse(move, "is not a cell: expected a digit from 1 to 9");

    const int player = 2 - move % 2;
    const char digit[] = {(char)('0' + cell), '\0'};
    if (play(&game, player, (cell - 1) / 3, (cell - 1) % 3) != 0) return answer("illegal move");
    if (win(&game, player)) return answer(digit);
  }
}

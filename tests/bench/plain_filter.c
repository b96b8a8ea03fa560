/* The baseline for many games: the filter that anyone would write, with no input checks. */
#include <stdio.h>
#include <stdlib.h>

static int has_line(const int* board, int player) {
  static const int lines[8][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {1, 4, 7},
                                  {2, 5, 8}, {3, 6, 9}, {1, 5, 9}, {3, 5, 7}};
  for (int i = 0; i < 8; ++i) {
    const int* line = lines[i];
    if (board[line[0]] == player && board[line[1]] == player && board[line[2]] == player) return 1;
  }
  return 0;
}

/* Returns the winning cell, 0 for a draw, or -1 for an illegal move. */
static long referee(char* moves) {
  int board[10] = {0};
  for (int player = 1;; player = 3 - player) {
    const long cell = strtol(moves, &moves, 10);
    if (cell == 0) return 0;
    if (board[cell] != 0) return -1;
    board[cell] = player;
    if (has_line(board, player)) return cell;
  }
}

int main(int argc, char** argv) {
  char moves[256];
  if (argc > 1 && freopen(argv[1], "r", stdin) == NULL) return 1;
  while (fgets(moves, sizeof moves, stdin) != NULL) {
    const long answer = referee(moves);
    if (answer < 0) {
      printf("illegal move\n");
    } else {
      printf("%ld\n", answer);
    }
  }
  return 0;
}

#include <stdio.h>
#include <ttt/tictactoe.h>

int main(void) {
  TicTacToe game;
  init(&game);
  for (int y = 0; y < 3; ++y) play(&game, 1, 0, y);
  printf("%d\n", win(&game, 1));
  return 0;
}

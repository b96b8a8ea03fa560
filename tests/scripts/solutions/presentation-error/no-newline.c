/* Leaves the LF off a winning cell. */
#include <stdio.h>

static const int lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

int main(void) {
  int marks[2] = {0, 0};
  int cell = 0;
  for (int turn = 0; scanf("%d", &cell) == 1; turn = 1 - turn) {
    if ((marks[0] | marks[1]) >> (cell - 1) & 1) return puts("illegal move") < 0;
    marks[turn] |= 1 << (cell - 1);
    for (int i = 0; i < 8; ++i) {
      if ((marks[turn] & lines[i]) == lines[i]) return printf("%d", cell) < 0;
    }
  }
  return 0;
}

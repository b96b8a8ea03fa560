/* Nine moves take 17 bytes, and the NUL one more. */
#include <stdio.h>

static const int lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

int main(void) {
  int marks[2] = {0, 0};
  char s[17] = "";
  if (scanf("%[^\n]", s) != 1) return 0;
  for (int at = 0; s[at] > ' '; at += 2) {
    const int cell = s[at] - '0';
    const int turn = at / 2 % 2;
    if ((marks[0] | marks[1]) >> (cell - 1) & 1) return puts("illegal move") < 0;
    marks[turn] |= 1 << (cell - 1);
    for (int i = 0; i < 8; ++i) {
      if ((marks[turn] & lines[i]) == lines[i]) return printf("%d\n", cell) < 0;
    }
  }
  return 0;
}

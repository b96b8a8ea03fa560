/* Tests for the end of the input in the wrong way. */
#include <stdio.h>

int main(void) {
  int cell = 0;
  while (scanf("%d", &cell) != 0) continue;
  return printf("%d\n", cell) < 0;
}

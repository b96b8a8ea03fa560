/* Without <string.h>, strtok returns an int, which is too short for a pointer. */
#include <stdio.h>

int main(void) {
  char line[32] = "";
  if (!fgets(line, sizeof line, stdin)) return 0;
  const char* first = strtok(line, " "); /* NOLINT */
  return puts(first) < 0;
}

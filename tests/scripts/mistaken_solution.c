/* A solution to the judge problem with a switch for each mistake that mutants.py cannot make.
 * usage: mistaken_solution [MISTAKE [DIGITS [PLAYER]]]
 * DIGITS are the cells or move numbers that the mistake concerns; PLAYER limits it to one side.
 * strength_test.py lists the mistakes. */
#include <stdio.h>
#include <string.h>

static const char* mistake = "";
static const char* digits = "";
static int only_player = 0;
static int board[10];
static int player, cell, move;

static int makes(const char* name) {
  return strcmp(mistake, name) == 0 && (only_player == 0 || only_player == player);
}

static int makes_at(const char* name, int digit) {
  return makes(name) && strchr(digits, '0' + digit) != NULL;
}

static int is_won(const char* line) {
  const int a = board[line[0] - '0'];
  const int b = board[line[1] - '0'];
  const int c = board[line[2] - '0'];
  if (makes("counts-mixed-lines")) return a && b && c;
  if (makes("sums-the-marks")) return a + b + c == 3 * player;
  return a == player && b == player && c == player;
}

static int lines_won(void) {
  static const char* const lines[] = {"123", "456", "789", "147", "258", "369", "159", "357"};
  int count = makes("false-line") && is_won(digits);
  for (int i = 0; i < 8; ++i) {
    if (makes("forgets-line") && strcmp(lines[i], digits) == 0) continue;
    /* The digits are the line, then the cell that closes it. */
    if (makes("forgets-line-from-cell") && strncmp(lines[i], digits, 3) == 0 &&
        digits[3] == '0' + cell) {
      continue;
    }
    count += is_won(lines[i]);
  }
  if (makes_at("misses-win-on-move", move) || (makes("wants-one-line") && count > 1)) return 0;
  return count;
}

static int is_illegal(int previous_cell) {
  if (makes("allows-own-cell")) return board[cell] == 3 - player;
  if (makes("allows-opponents-cell")) return board[cell] == player;
  if (makes("remembers-one-move")) return cell == previous_cell;
  if (makes_at("allows-repeat-of-cell", cell) || makes_at("allows-repeat-on-move", move)) return 0;
  return board[cell] != 0;
}

static void print_win(void) {
  int answer = cell;
  if (makes("prints-ordinal")) answer = move;
  if (makes("prints-transposed")) answer = (cell - 1) % 3 * 3 + (cell - 1) / 3 + 1;
  printf(makes("omits-newline") ? "%d" : makes("adds-space") ? "%d \n" : "%d\n", answer);
}

static int repeats_a_cell(const char* line) {
  for (; *line != '\0'; ++line) {
    if (*line > ' ' && strchr(line + 1, *line) != NULL) return 1;
  }
  return 0;
}

/* Returns whether to read on. */
static int play(const char* line, int previous_cell) {
  const int illegal =
      makes("looks-for-repeats-first") ? repeats_a_cell(line) : is_illegal(previous_cell);
  if (illegal && makes("skips-illegal-move")) return 1;
  board[cell] = player;
  if (illegal && !(makes("looks-for-win-first") && lines_won())) {
    puts("illegal move");
    return 0;
  }
  if (!lines_won() || (makes("judges-only-at-the-end") && line[2 * move - 1] == ' ')) return 1;
  for (int i = makes("prints-for-each-line") ? lines_won() : 1; i > 0; --i) print_win();
  return makes("reads-on-after-win");
}

int main(int argc, char** argv) {
  char line[32] = "";
  if (argc > 1) mistake = argv[1];
  if (argc > 2) digits = argv[2];
  if (argc > 3) only_player = argv[3][0] - '0';
  if (fgets(line, makes("short-buffer") ? 17 : 32, stdin) == NULL) return 1;

  for (const char* next = line; *next > '0'; next += 2) {
    const int previous_cell = cell;
    cell = *next - '0';
    player = 1 + move % 2;
    ++move;
    if (!play(line, previous_cell)) break;
  }
  return makes("exits-with-1");
}

/* The baseline for the grader: it only starts a program, again and again.
 * usage: start_loop PROGRAM INPUT TIMES */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

extern char** environ;

int main(int argc, char** argv) {
  if (argc != 4 || freopen(argv[2], "r", stdin) == NULL) return 1;
  char* const words[] = {argv[1], NULL};
  for (long left = strtol(argv[3], NULL, 10); left > 0; --left) {
    pid_t child = 0;
    int status = 0;
    lseek(STDIN_FILENO, 0, SEEK_SET);
    if (posix_spawn(&child, argv[1], NULL, NULL, words, environ) != 0) return 1;
    if (waitpid(child, &status, 0) != child || status != 0) return 1;
  }
  return 0;
}

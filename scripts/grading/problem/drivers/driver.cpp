// Plays a case on a solution's class. Nearly all of it comes before the solution, whose macros
// and static objects then cannot disturb it.
#include <bits/stdc++.h>
#include <unistd.h>

// The grader looks for this name. It is DRIVER_NAME in compile/source.py.
namespace ttt_driver {

// What the solution prints is no answer.
std::FILE* const answers = fdopen(dup(STDOUT_FILENO), "w");
std::FILE* const discarded = std::freopen("/dev/null", "w", stdout);
std::FILE* const moves = fdopen(dup(STDIN_FILENO), "r");
std::FILE* const nothing = std::freopen("/dev/null", "r", stdin);

template <class Game>
void play() {
  std::unique_ptr<Game> game;
  int row = 0;  // These are variables, as the method may take references.
  int col = 0;
  int player = 0;
  static_assert(!std::is_void<decltype(game->doMove(row, col, player))>::value,
                "doMove must return a number: 0, 1 or 2");
  char line[64];
  while (std::fgets(line, sizeof line, moves) != nullptr) {
    if (std::sscanf(line, "%d %d %d", &row, &col, &player) == 1) {
      game.reset();
      game.reset(new Game(row));  // NOLINT(modernize-make-unique): CXXFLAGS may ask for C++11.
    } else {
      std::fprintf(answers, "%lld\n", static_cast<long long>(game->doMove(row, col, player)));
      std::fflush(answers);  // The next move may crash.
    }
  }
}

}  // namespace ttt_driver

using namespace std;

// The grader writes this in place of the name of the file's own main. That main becomes a template
// that is never used, and so needs no return statement.
#define TTT_OWN_MAIN(...) \
  ttt_unused();           \
  template <class Never>  \
  TTT_ANY_TYPE ttt_own_main(__VA_ARGS__)
#define TTT_OWN_MAIN_WITHOUT_TYPE signed TTT_OWN_MAIN
#if __cplusplus >= 201402L
#define TTT_ANY_TYPE auto
#else
#define TTT_ANY_TYPE Never
#endif

int main();  // The file may call it, to play again.

#include "your-file.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

// Not `int`, which some solutions define as `long long`.
signed main() { ttt_driver::play<TicTacGame>(); }  // NOLINT(bugprone-exception-escape)

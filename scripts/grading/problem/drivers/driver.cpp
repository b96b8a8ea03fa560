// Plays a case on a solution's class. Nearly all of it comes before the solution, whose macros
// and static objects then cannot disturb it.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else  // libc++ has no such header.
#include <algorithm>
#include <array>
#include <atomic>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <condition_variable>
#include <csignal>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <initializer_list>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <queue>
#include <random>
#include <ratio>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <thread>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>
#if __cplusplus >= 201703L
#include <any>
#include <charconv>
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus >= 202002L && __has_include(<ranges>)
#include <bit>
#include <compare>
#include <concepts>
#include <numbers>
#include <ranges>
#include <span>
#endif
#if __cplusplus >= 202002L && __has_include(<format>)
#include <format>
#endif
#endif
#include <unistd.h>

namespace ttt_driver {

// What the solution prints is no answer.
std::FILE* const answers = fdopen(dup(STDOUT_FILENO), "w");
std::FILE* const discarded = std::freopen("/dev/null", "w", stdout);
std::FILE* const moves = fdopen(dup(STDIN_FILENO), "r");
std::FILE* const nothing = std::freopen("/dev/null", "r", stdin);

template <class Game>
void play() {
  std::unique_ptr<Game> game;
  static_assert(!std::is_void<decltype(game->doMove(0, 0, 1))>::value,
                "doMove must return a number: 0, 1 or 2");
  char line[64];
  for (int row = 0, col = 0, player = 0; std::fgets(line, sizeof line, moves) != nullptr;) {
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
#if __cplusplus >= 201402L
#define TTT_ANY_TYPE auto
#else
#define TTT_ANY_TYPE Never
#endif
#include "your-file.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

// Not `int`, which some solutions define as `long long`.
signed main() { ttt_driver::play<TicTacGame>(); }  // NOLINT(bugprone-exception-escape)

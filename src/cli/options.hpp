// The command line.
#pragma once

#include <getopt.h>

#include <charconv>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "cli/text.hpp"
#include "ttt/tic_tac_game.hpp"

namespace cli {

// Columns count from 0 here, and from 1 for the user.
struct ColumnRange {
  std::size_t first = 0;
  std::size_t last = 0;  // kNone for the end of the row

  bool isOneColumn() const { return first == last; }

  // As --columns takes it.
  std::string text() const {
    std::string start = std::to_string(first + 1);
    if (isOneColumn()) return start;
    return start + "-" + (last == kNone ? "" : std::to_string(last + 1));
  }
};

struct Options {
  enum class Action { Referee, Help, Version };

  Action action = Action::Referee;
  int size = 3;
  std::optional<ColumnRange> columns;
  bool explain = false;
  bool strict = false;
  std::vector<const char*> files;
};

// Above every character, so that optopt tells a short option from a long one.
enum OptionCode { kSize = 256, kColumns, kExplain, kStrict, kHelp, kVersion };

constexpr option kLongOptions[] = {{"size", required_argument, nullptr, kSize},
                                   {"columns", required_argument, nullptr, kColumns},
                                   {"explain", no_argument, nullptr, kExplain},
                                   {"strict", no_argument, nullptr, kStrict},
                                   {"help", no_argument, nullptr, kHelp},
                                   {"version", no_argument, nullptr, kVersion},
                                   {nullptr, 0, nullptr, 0}};

[[noreturn]] inline void refuse(const std::string& problem) {
  throw std::invalid_argument(problem + "; see ttt --help");
}

// Returns 0 if the text is no number.
inline int parseNumber(string_view text) {
  int number = 0;
  const char* const end = text.data() + text.size();
  return std::from_chars(text.data(), end, number).ptr == end ? number : 0;
}

inline int parseSize(string_view text) {
  const int size = parseNumber(text);
  if (size < 1 || size > ttt::TicTacGame::maxSize()) {
    refuse("--size takes a number from 1 to " + std::to_string(ttt::TicTacGame::maxSize()) +
           ", not " + quote(text));
  }
  return size;
}

inline ColumnRange parseColumns(string_view text) {
  const std::size_t dash = text.find('-');
  const bool isOpen = dash != kNone && dash + 1 == text.size();
  const int first = parseNumber(text.substr(0, dash));
  const int last = dash == kNone || isOpen ? first : parseNumber(text.substr(dash + 1));
  if (first < 1 || last < first) {
    refuse("--columns takes N, N-M or N-, where 1 <= N <= M, not " + quote(text));
  }
  return {static_cast<std::size_t>(first - 1), isOpen ? kNone : static_cast<std::size_t>(last - 1)};
}

[[noreturn]] inline void refuseOption(const char* lastArgument) {
  if (optopt == kSize) refuse("--size needs a number");
  if (optopt == kColumns) refuse("--columns needs N, N-M or N-");
  if (optopt > kColumns) refuse(quote(lastArgument) + " takes no value");
  const std::string shortOption{'-', static_cast<char>(optopt)};
  refuse("unknown option " + quote(optopt == 0 ? lastArgument : shortOption));
}

// Throws std::invalid_argument, with a message for the user.
inline Options parseOptions(int argc, char** argv) {
  Options options;
  opterr = 0;  // Its own messages neither escape nor shorten what they quote.
  for (int code = 0; (code = getopt_long(argc, argv, "h", kLongOptions, nullptr)) != -1;) {
    switch (code) {
      case kSize: options.size = parseSize(optarg); break;
      case kColumns: options.columns = parseColumns(optarg); break;
      case kExplain: options.explain = true; break;
      case kStrict: options.strict = true; break;
      case 'h':
      case kHelp: options.action = Options::Action::Help; return options;
      case kVersion: options.action = Options::Action::Version; return options;
      default: refuseOption(argv[optind - 1]);
    }
  }
  if (options.strict && options.size != 3) {
    refuse("--strict checks the 3 x 3 judge problem, so it cannot go with --size " +
           std::to_string(options.size));
  }
  options.files.assign(argv + optind, argv + argc);
  if (options.files.empty()) options.files.push_back("-");
  return options;
}

// help2man makes the manual page from this text, so it keeps the GNU layout. Without their
// labels, the rows of cells would be joined into one line there.
constexpr const char* kHelpText = R"(Usage: ttt [OPTION]... [FILE]...
Referee games of tic-tac-toe. Each line of input is one game: the cells that
the players take, in order. Player 1 starts, and the players take turns. With
no FILE, or when FILE is -, read standard input. The cells are numbered:

  1 2 3  top row
  4 5 6  middle row
  7 8 9  bottom row

Each game gets one answer: the cell that won it, "illegal move" if a cell is
taken twice, 0 for a draw, "unfinished" if the moves run out, or
"invalid input" if a move is not a cell.

A table with a header is read too. If ttt cannot tell which of its columns
hold the moves, it refuses the table and says what to type.

Options:
  --size M        play on an M x M board (1 to 2000), cells 1 to M*M row by row
  --columns COLS  play only these columns of a table, counted from 1:
                  N, N-M, or N- for column N and all later ones
  --explain       draw each board and say what happened
  --strict        check test data: each file must be one won or illegal game,
                  with single spaces and a final newline
  -h, --help      print this help and exit
  --version       print the version and exit

Examples:
  echo "1 4 2 5 3" | ttt  prints 3
  echo "5 1 5" | ttt      prints illegal move

Exit status:
  0  every game was won, drawn or ended by an illegal move
  1  an unfinished or invalid game, a refused table, no game at all, or a
     --strict failure
  2  a bad option, a file that is unreadable or is also the output, a failed
     write, a line or row over 64 MiB, or a row of over 100,000 columns
)";

}  // namespace cli

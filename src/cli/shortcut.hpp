// A shortcut for the commonest line: a finished 3 x 3 game, as digits with one separator.
#pragma once

#include "cli/input/cells.hpp"
#include "cli/input/fields.hpp"
#include "cli/input/lines.hpp"
#include "cli/output/report.hpp"

namespace cli {

// A quote may open a column with a line break, which gets a note. Some quotes are not ASCII.
inline bool isHarmlessText(char c) {
  return (within(static_cast<unsigned char>(c), ' ', 0x7F) || c == '\t') && c != '"';
}

// Passes further digits, and any other text too if it cannot matter. The header's separator after
// moves that have another one ends a game in one column, which may get a note.
inline const char* afterLaterFields(const char* next, char separator, char separatorOfHeader,
                                    bool ignoresText) {
  while (isDigit(*next) || *next == separator) ++next;
  while (ignoresText && isHarmlessText(*next) && (*next == separator || *next != separatorOfHeader))
    ++next;
  return next;
}

// Answers such lines, up to the first of any other kind. Returns how many it took.
inline LineNumber answerPlainLines(Lines& lines, char separatorOfHeader, std::FILE* answers) {
  // Below a header, fewer moves than this may be labels of a game in a later column.
  const int fewestMoves = separatorOfHeader ? kShortestWin : 0;
  // No scan below passes a NUL, so the final one stands in for every bounds check.
  const char* line = lines.unread();
  LineNumber taken = 0;
  for (; isDigit(line[0]) && isSeparator(line[1]); ++taken) {
    const char separator = line[1];
    ttt::Referee3x3 referee;
    const char* next = line;
    // Unrolling this loop is what meets the speed target.
#pragma GCC unroll 9
    for (std::size_t move = 0; move < 9; ++move) {
      next = line + 2 * move;
      if (!referee.play(*next - '0') || next[1] != separator) break;
    }
    const ttt::Verdict verdict = referee.verdict();
    if (verdict.outcome == Outcome::NotACell || verdict.outcome == Outcome::Unfinished) break;

    if (*++next == separator) {
      while (*next == separator) ++next;  // padding
      if (referee.isDecided()) {
        next = afterLaterFields(next, separator, separatorOfHeader, verdict.move >= fewestMoves);
      }
    }
    if (*next == '\r') ++next;
    if (*next != '\n') break;
    line = next + 1;
    writeAnswer(verdict, answers);
  }
  lines.skip(static_cast<std::size_t>(line - lines.unread()), taken);
  return taken;
}

}  // namespace cli

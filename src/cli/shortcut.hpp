// A shortcut for the commonest line: a finished 3 x 3 game, as digits with one separator.
// No scan here passes a NUL, so the one that ends a text stands in for every bounds check.
#pragma once

#include "cli/input/fields.hpp"
#include "cli/input/lines.hpp"
#include "cli/output/report.hpp"

namespace cli {

// Plays such a game from the start of a text. Returns where its line must end, or else null.
[[gnu::always_inline]] inline const char* playPlainGame(const char* text,
                                                        ttt::Referee3x3& referee) {
  if (!isDigit(text[0]) || !isSeparator(text[1])) return nullptr;
  const char separator = text[1];
  const char* next = text;
  // Unrolling this loop is what meets the speed target.
#pragma GCC unroll 9
  for (std::size_t move = 0; move < 9; ++move) {
    next = text + 2 * move;
    if (!referee.play(*next - '0') || next[1] != separator) break;
  }
  const Outcome outcome = referee.verdict().outcome;
  if (outcome == Outcome::NotACell || outcome == Outcome::Unfinished) return nullptr;

  if (*++next != separator) return next;
  while (*next == separator) ++next;  // padding
  // Nothing after the deciding move is looked at.
  while (referee.isDecided() && *next != '\n' && *next != '\r' && *next != '\0') ++next;
  return next;
}

// Returns whether the text was such a game.
inline bool answerPlainGame(const std::string& text, Report& report, LineNumber line) {
  ttt::Referee3x3 referee;
  if (playPlainGame(text.c_str(), referee) != text.c_str() + text.size()) return false;
  report.answer(line, referee.verdict(), {});
  return true;
}

// Answers such lines, up to the first of any other kind. Returns how many it took.
[[gnu::noinline]] inline LineNumber answerPlainLines(Lines& lines, std::FILE* answers) {
  const char* line = lines.unread();
  LineNumber taken = 0;
  for (;; ++taken) {
    ttt::Referee3x3 referee;
    const char* end = playPlainGame(line, referee);
    if (end == nullptr) break;
    if (*end == '\r') ++end;
    if (*end != '\n') break;
    line = end + 1;
    writeAnswer(referee.verdict(), answers);
  }
  lines.skip(static_cast<std::size_t>(line - lines.unread()), taken);
  return taken;
}

}  // namespace cli

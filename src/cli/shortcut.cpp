#include "cli/shortcut.hpp"

#include "cli/output/report.hpp"
#include "ttt/referee.hpp"

namespace cli {

LineNumber answerPlainLines(Lines& lines, std::FILE* answers) {
  // No scan below passes a NUL, so the final one stands in for every bounds check.
  const char* line = lines.unread();
  LineNumber taken = 0;
  for (;; ++taken) {
    ttt::Referee3x3 referee;
    const char* next = line;
    // No game outlasts ten moves. Unrolling this loop is what meets the speed target.
#pragma GCC unroll 10
    for (std::size_t move = 0; move < 10; ++move) {
      next = line + 2 * move;
      if (!referee.play(*next - '0') || next[1] != ' ') break;
    }
    const ttt::Verdict verdict = referee.verdict();
    if (verdict.outcome == ttt::Outcome::NotACell || verdict.outcome == ttt::Outcome::Unfinished)
      break;

    if (*++next == ' ') {
      while (*next == ' ' || isDigit(*next)) ++next;  // moves after the end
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

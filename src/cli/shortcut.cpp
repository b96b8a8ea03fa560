#include "cli/shortcut.hpp"

#include "cli/unicode.hpp"
#include "cli/wording.hpp"
#include "ttt/referee.hpp"

namespace cli {
namespace {

using ttt::Outcome;

void appendAnswer(const ttt::Verdict& verdict, Output& answers) {
  if (verdict.outcome == Outcome::IllegalMove) {
    answers.append(kIllegalMoveLine);
    return;
  }
  const int number = verdict.outcome == Outcome::Win ? verdict.cell : 0;
  const char answer[] = {static_cast<char>('0' + number), '\n'};
  answers.append({answer, sizeof answer});
}

}  // namespace

std::uint64_t answerPlainLines(std::string_view& text, Output& answers) {
  // No scan below passes an LF, so a final one stands in for every bounds check.
  if (text.empty() || text.back() != '\n') return 0;
  const char* line = text.data();
  const char* const end = line + text.size();
  std::uint64_t answered = 0;
  for (; line != end; ++answered) {
    ttt::Referee3x3 referee;
    const char* next = line;
    // No game outlasts ten moves. Unrolling this loop is what meets the speed target.
#pragma GCC unroll 10
    for (std::size_t move = 0; move < 10; ++move) {
      next = line + 2 * move;
      if (!referee.play(*next - '0') || next[1] != ' ') break;
    }
    const ttt::Verdict verdict = referee.verdict();
    if (verdict.outcome == Outcome::NotACell || verdict.outcome == Outcome::Unfinished) break;

    if (*++next == ' ') {
      while (*next == ' ' || isDigit(*next)) ++next;  // moves after the end
    }
    if (*next == '\r') ++next;
    if (*next != '\n') break;
    line = next + 1;
    appendAnswer(verdict, answers);
  }
  text.remove_prefix(static_cast<std::size_t>(line - text.data()));
  return answered;
}

}  // namespace cli

#include "cli/input/strict.hpp"

#include "cli/text.hpp"
#include "ttt/referee.hpp"

namespace cli {
namespace {

std::string describeStart(std::string_view bytes) {
  if (bytes.empty()) return "the end of the file";
  if (bytes.front() == '\r') return "a CR";
  if (bytes.front() == '\n') return "an LF";
  if (bytes.front() == '\t') return "a tab";
  if (bytes.front() == ' ') return "a space";
  for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
    if (bytes.substr(0, mark.size()) == mark) return "a byte-order mark";
  }
  return quote(bytes.substr(0, 1));
}

}  // namespace

std::string brokenPromise(std::string_view fileStart) {
  std::string_view rest = fileStart;
  const auto takeOneOf = [&](std::string_view allowed) {
    if (rest.empty() || allowed.find(rest.front()) == std::string_view::npos) return '\0';
    const char taken = rest.front();
    rest.remove_prefix(1);
    return taken;
  };
  const auto expected = [&](const std::string& what) {
    return "expected " + what + " at byte " + std::to_string(fileStart.size() - rest.size() + 1) +
           ", found " + describeStart(rest);
  };

  ttt::Referee3x3 referee;
  int cells = 0;
  do {
    const char digit = takeOneOf("123456789");
    if (digit == 0) return expected("a cell from 1 to 9");
    if (++cells > 9) return "more than 9 cells";
    referee.play(digit - '0');
  } while (takeOneOf(" ") != 0);
  if (takeOneOf("\n") == 0) return expected("a single space or the final LF");
  if (!rest.empty()) return "more than one line";
  if (referee.isDecided()) return "";
  return std::string(cells == 9 ? "a draw" : "an unfinished game") +
         ", where the problem promises a win or an illegal move";
}

}  // namespace cli

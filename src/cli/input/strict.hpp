// Checks that a file's raw bytes are the judge problem's input in its tidiest form.
#pragma once

#include "cli/text.hpp"
#include "ttt/referee.hpp"

namespace cli {

// A valid file has at most 18 bytes, so the first fault of any other shows within this many.
constexpr std::size_t kStrictBytesNeeded = 24;

inline std::string describeStart(string_view bytes) {
  if (bytes.empty()) return "the end of the file";
  if (bytes.front() == '\r') return "a CR";
  if (bytes.front() == '\n') return "an LF";
  if (bytes.front() == '\t') return "a tab";
  if (bytes.front() == ' ') return "a space";
  for (const string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
    if (bytes.substr(0, mark.size()) == mark) return "a byte-order mark";
  }
  return quote(bytes.substr(0, 1));
}

// Returns the first fault, or nothing.
inline std::string strictFault(const std::string& file) {
  std::size_t place = 0;
  const auto expected = [&](const std::string& what) {
    return "expected " + what + " at byte " + std::to_string(place + 1) + ", found " +
           describeStart(file.substr(place));
  };
  ttt::Referee3x3 referee;
  for (int cells = 1;; ++cells, ++place) {
    if (file[place] < '1' || file[place] > '9') return expected("a cell from 1 to 9");
    if (cells > 9) return "more than 9 cells";
    referee.play(file[place] - '0');
    if (file[++place] != ' ') break;
  }
  if (file[place] != '\n') return expected("a single space or the final LF");
  if (place + 1 < file.size()) return "more than one line";
  if (referee.isDecided()) return "";
  return std::string(referee.verdict().move == 9 ? "a draw" : "an unfinished game") +
         ", where the problem promises a win or an illegal move";
}

}  // namespace cli

// Numbers that are all joined by one mark, as in 1-4-2 or 1 -> 4 -> 2.
#pragma once

#include "cli/text.hpp"

namespace cli {

constexpr string_view takeNumber(string_view& text) {
  std::size_t length = 0;
  while (length < text.size() && (isDigit(text[length]) || text[length] == '.')) ++length;
  const string_view number(text.data(), length);
  text.remove_prefix(length);
  return number;
}

// Removes the number, and the joiner after it. Not inlined, so that other fields stay quick.
[[gnu::noinline]] inline string_view takeJoinedNumber(string_view& text, string_view joiner) {
  string_view rest = text;
  const string_view number = takeNumber(rest);
  rest = skipSpaces(rest);
  takePrefix(rest, joiner);
  text = skipSpaces(rest);
  return number;
}

// Returns 0 if the text holds anything else.
[[gnu::noinline]] inline std::size_t countJoinedNumbers(string_view text, string_view joiner) {
  for (std::size_t count = 1; !takeNumber(text).empty(); ++count) {
    if (text.empty()) return count;
    const bool hasSpaceBefore = isSpace(text[0]);
    text = skipSpaces(text);
    if (!takePrefix(text, joiner) || text.empty()) break;
    if (hasSpaceBefore && !isSpace(text[0]) && joiner == "-") break;  // a minus sign: 5 -1 -1
    text = skipSpaces(text);
  }
  return 0;
}

// Returns no text unless at least `fewest` numbers are joined, and nothing else is there.
inline string_view joinerOf(string_view text, std::size_t fewest) {
  static constexpr string_view kJoiners[] = {"-", "->", "|", "–", "→"};
  string_view next = text;
  takeNumber(next);
  next = skipSpaces(next);
  if (next.empty() || isDigit(next[0]) || next[0] == ',') return {};  // by far the commonest
  for (const string_view joiner : kJoiners) {
    if (next[0] == joiner[0] && countJoinedNumbers(text, joiner) >= fewest) return joiner;
  }
  return {};
}

}  // namespace cli

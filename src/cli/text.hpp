// What input and output both need: characters, quoting and counting.
#pragma once

#if __has_include(<utf8cpp/utf8.h>)
#include <utf8cpp/utf8.h>
#else
#include <utf8.h>
#endif

#include <cstdint>
#include <string>
#include <string_view>

namespace cli {

using std::string_view;
using LineNumber = std::uint64_t;  // from 1; 0 stands for the whole file

constexpr std::size_t kNone = string_view::npos;
constexpr char32_t kNotUtf8 = 0x110000;

constexpr bool within(char32_t c, char32_t first, char32_t last) { return first <= c && c <= last; }
constexpr bool isDigit(char c) { return '0' <= c && c <= '9'; }
constexpr bool isSpace(char c) {
  return c <= ' ' && (c == ' ' || c == '\t' || c == '\v' || c == '\f');
}

constexpr string_view skipSpaces(string_view text) {
  while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
  return text;
}

constexpr string_view trimmed(string_view text) {
  while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
  return skipSpaces(text);
}

// Near enough without Unicode's tables: beyond ASCII, all but the blocks of symbols.
inline bool isLetter(char32_t c) {
  return within(c | 0x20, 'a', 'z') || within(c, 0xC0, 0x1FFF) || within(c, 0x3040, 0xD7FF);
}

// Removes the first character from a non-empty text. A stray byte comes out as kNotUtf8.
inline char32_t takeCharacter(string_view& text) {
  const string_view start = text.substr(0, 4);  // the longest character
  const bool isStray = utf8::find_invalid(start.begin(), start.end()) == start.begin();
  const char* next = text.data();
  const char32_t character = isStray ? kNotUtf8 : utf8::unchecked::next(next);
  text.remove_prefix(isStray ? 1 : static_cast<std::size_t>(next - text.data()));
  return character;
}

inline bool hasLetter(string_view text) {
  while (!text.empty()) {
    if (isLetter(takeCharacter(text))) return true;
  }
  return false;
}

// Over a few bytes, the loop beats the call that `==` makes.
constexpr bool takePrefix(string_view& text, string_view prefix) {
  if (text.size() < prefix.size()) return false;
  for (std::size_t place = 0; place < prefix.size(); ++place) {
    if (text[place] != prefix[place]) return false;
  }
  text.remove_prefix(prefix.size());
  return true;
}

constexpr bool isShownAsItIs(char32_t c) {
  return c >= ' ' && !within(c, 0x7F, 0xA0) && !within(c, 0x2000, 0x200F) &&
         !within(c, 0x2028, 0x202F) && !within(c, 0x2060, 0x206F) && c != 0xFEFF && c != kNotUtf8;
}

// Writes control characters, invisible ones and stray bytes as \xNN.
inline std::string escape(string_view text, std::size_t mostCharacters = kNone) {
  constexpr char kHex[] = "0123456789ABCDEF";
  std::string escaped;
  for (; !text.empty() && mostCharacters > 0; --mostCharacters) {
    const string_view before = text;
    const bool shown = isShownAsItIs(takeCharacter(text));
    for (const char byte : before.substr(0, before.size() - text.size())) {
      escaped +=
          shown ? std::string{byte} : std::string{'\\', 'x', kHex[byte >> 4 & 15], kHex[byte & 15]};
    }
  }
  return text.empty() ? escaped : escaped + "...";
}

inline std::string quote(string_view text) { return "'" + escape(text, 24) + "'"; }

// "1 move", "2 moves".
inline std::string counted(std::uint64_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

}  // namespace cli

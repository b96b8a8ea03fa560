// UTF-8, one character at a time.
#pragma once

#include <string>
#include <string_view>

namespace cli {

constexpr char32_t kNotUtf8 = 0x110000;

// Removes the first character from a non-empty text. A stray byte comes out as kNotUtf8.
char32_t takeCharacter(std::string_view& text);

void appendUtf8(std::string& text, char32_t character);

// False if the text holds a stray byte or a NUL, as text in other encodings does.
bool isUtf8Text(std::string_view text);

constexpr bool within(char32_t character, char32_t first, char32_t last) {
  return first <= character && character <= last;
}

constexpr bool isDigit(char c) { return '0' <= c && c <= '9'; }

}  // namespace cli

// What input and output both need: characters, quoting and counting.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace cli {

using LineNumber = std::uint64_t;  // from 1; 0 stands for the whole file

constexpr char32_t kNotUtf8 = 0x110000;

constexpr bool within(char32_t c, char32_t first, char32_t last) { return first <= c && c <= last; }
constexpr bool isDigit(char c) { return '0' <= c && c <= '9'; }

// Removes the first character from a non-empty text. A stray byte comes out as kNotUtf8.
char32_t takeCharacter(std::string_view& text);

// Writes control characters, invisible ones and stray bytes as \xNN.
std::string escape(std::string_view text);

// The first few characters, escaped, between single quotes.
std::string quote(std::string_view text);

// "1 move", "2 moves".
std::string counted(std::uint64_t count, const std::string& noun);

}  // namespace cli

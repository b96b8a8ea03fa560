// Encoders for test input, which share no code with the program.
#pragma once

#include <string>

// Texts are UTF-16 until the last step, so that the encoders here can be trivial.
using Text = std::u16string;

inline std::string asUtf8(const Text& text) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto tail = [&](int shift) { return static_cast<char>(0x80 | (unit >> shift & 0x3F)); };
    if (unit < 0x80) {
      bytes += static_cast<char>(unit);
    } else if (unit < 0x800) {
      bytes += {static_cast<char>(0xC0 | unit >> 6), tail(0)};
    } else {
      bytes += {static_cast<char>(0xE0 | unit >> 12), tail(6), tail(0)};
    }
  }
  return bytes;
}

inline std::string asUtf16(const Text& text, bool bigEndian) {
  std::string bytes;
  for (const char16_t unit : u"\uFEFF" + text) {
    bytes += static_cast<char>(bigEndian ? unit >> 8 : unit);
    bytes += static_cast<char>(bigEndian ? unit : unit >> 8);
  }
  return bytes;
}

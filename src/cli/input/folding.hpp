// Replaces the Unicode forms of spaces, digits and punctuation with their ASCII ones.
#pragma once

#include <algorithm>

#include "cli/text.hpp"

namespace cli {

// Byte-order marks, zero-width spaces and joiners, and direction marks.
inline bool isInvisible(char32_t c) {
  return c == 0xFEFF || c == 0x2060 || within(c, 0x200B, 0x200F);
}

inline char32_t asciiForm(char32_t c) {
  if (within(c, U'！', U'～')) return c - U'！' + U'!';
  if (within(c, 0x2000, 0x200A)) return ' ';  // the typographer's spaces
  switch (c) {
    case 0x00A0:              // no-break
    case 0x202F:              // narrow no-break
    case 0x3000: return ' ';  // ideographic
    case U'、':
    case U'､': return ',';
    case U'‘':
    case U'’': return '\'';
    case U'“':
    case U'”':
    case U'「':
    case U'」': return '"';
    case U'【': return '[';
    case U'】': return ']';
    default: return c;
  }
}

// Returns the line itself if it is ASCII, else a view of `storage`.
inline string_view foldToAscii(string_view line, std::string& storage) {
  if (std::none_of(line.begin(), line.end(), [](char c) { return (c & 0x80) != 0; })) return line;
  storage.clear();
  storage.reserve(line.size());
  while (!line.empty()) {
    const char firstByte = line.front();
    const char32_t character = takeCharacter(line);
    if (character == kNotUtf8) {
      storage += firstByte;
    } else if (!isInvisible(character)) {
      utf8::append(asciiForm(character), std::back_inserter(storage));
    }
  }
  return storage;
}

}  // namespace cli

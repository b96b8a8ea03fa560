// A title is a line of words before a file's first game. It is skipped, and leaves no column out.
#pragma once

#include "cli/input/cells.hpp"
#include "cli/input/fields.hpp"

namespace cli {

inline string_view unwrapped(string_view line) {
  return withoutBrackets(withoutQuotes(trimmed(line)));
}

inline bool fillsOneColumn(string_view line) {
  line = withoutPadding(withoutComment(line));
  return withoutQuotes(line).size() < line.size() || line.find_first_of(",;\t") == kNone;
}

// Whether there are words, and no field starts with a digit.
inline bool hasOnlyWords(string_view line) {
  bool hasWords = false;
  for (Fields fields(line); !fields.empty();) {
    string_view field = fields.take();
    takePrefix(field, "+");
    if (!field.empty() && (isDigit(field.front()) || isErrorValueAt(field, 0))) return false;
    hasWords = hasWords || hasLetter(field);
  }
  return hasWords;
}

// As "Club night 2026" does. "Round 2" may be a game with a mistake in it.
inline bool startsWithLetterAndHasNoCell(string_view line, int cellCount) {
  if (!startsWithLetter(skipSpaces(line))) return false;
  for (Fields fields(line); !fields.empty();) {
    const string_view field = fields.take();
    if (readCell(field, cellCount) != 0 || isErrorValueAt(field, 0)) return false;
  }
  return true;
}

inline bool isTitle(string_view line, int cellCount) {
  line = unwrapped(line);
  if (hasOnlyWords(line)) return true;
  const string_view text = unwrapped(withoutComment(line));
  return startsWithLetterAndHasNoCell(text, cellCount) && fillsOneColumn(text);
}

inline bool hasMoreDigitsThanLetters(string_view line) {
  std::int64_t lead = 0;
  while (!line.empty()) {
    const char32_t character = takeCharacter(line);
    if (within(character, '0', '9')) ++lead;
    if (isLetter(character)) --lead;
  }
  return lead > 0;
}

// For a refused first game that starts with a letter.
inline const char* adviceOnTitleOrTable(string_view line) {
  return fillsOneColumn(unwrapped(line))
             ? "; if this line is a title, remove it or start it with '# '"
             : "; if this file is a table, name the columns of the moves, as in --columns 2-";
}

}  // namespace cli

// A title is a line of words before a file's first game. It is skipped, and leaves no column out.
#pragma once

#include "cli/input/cells.hpp"
#include "cli/input/columns.hpp"

namespace cli {

constexpr const char* kEveryColumnIsAMove = "every column below is read as a move";
constexpr const char* kRemoveFirstColumn = "if the first one is not a move, remove it";

inline std::string endOfNoteOnTitle() {
  return std::string("; ") + kEveryColumnIsAMove + ", unless a header follows; " +
         kRemoveFirstColumn;
}

// Whether there are words, and no field starts with a digit.
inline bool looksLikeTitle(string_view line) {
  bool hasWords = false;
  for (Fields fields(line); !fields.empty();) {
    string_view field = fields.take();
    takeMark(field, '+');
    if (!field.empty() && (isDigit(field.front()) || isErrorValueAt(field, 0))) return false;
    while (!hasWords && !field.empty()) hasWords = isLetter(takeCharacter(field));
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

// For a line that is no header.
[[gnu::cold]] inline bool isTitle(string_view line, int cellCount) {
  line = unwrapped(line);
  if (looksLikeTitle(line.substr(lengthOfHashHeading(line)))) return true;
  const string_view text = beforeComment(line);
  return startsWithLetterAndHasNoCell(text, cellCount) && fillsOneColumn(text);
}

// For a refused first game that starts with a letter. To remove a header would get its labels
// played.
inline const char* adviceOnTitleOrHeader(string_view line) {
  return fillsOneColumn(beforeComment(unwrapped(line)))
             ? "; if this line is a title, remove it or start it with '# '"
             : "; if this line is a header, start each heading with a letter";
}

}  // namespace cli

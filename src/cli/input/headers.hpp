// A line before a file's first game, read as a title or a header.
#pragma once

#include <strings.h>

#include "cli/input/cells.hpp"
#include "cli/input/columns.hpp"

namespace cli {

// Near enough without Unicode's tables: beyond ASCII, all but the blocks of symbols.
inline bool isLetter(char32_t c) {
  return within(c | 0x20, 'a', 'z') || within(c, 0xC0, 0x1FFF) || within(c, 0x3040, 0xD7FF);
}

inline bool startsWithLetter(string_view heading) {
  if (heading.size() > 1 && isQuote(heading.front())) heading.remove_prefix(1);
  return !heading.empty() && isLetter(takeCharacter(heading));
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

// A first heading of # starts no comment.
inline std::size_t lengthOfHashHeading(string_view line) {
  for (const string_view hash : {"#,", "#;", "\"#\"", "'#'"}) {
    if (line.substr(0, hash.size()) == hash) return hash.size();
  }
  return 0;
}

inline bool namesLabels(string_view heading) {
  const auto names = {"#", "id", "game", "no", "index"};
  return heading.empty() || std::any_of(names.begin(), names.end(), [&](string_view name) {
           return heading.size() == name.size() &&
                  strncasecmp(heading.data(), name.data(), name.size()) == 0;
         });
}

// What a line would be as a header.
struct Header {
  char separator = 0;
  int columns = 0;
  int filled = 0;  // the columns that are not empty
  int words = 0;   // those that start with a letter
  bool hasLabelName = false;
  bool startsEmpty = false;
  bool hasOnlyWords = false;  // as a title has

  // Headings that are bare numbers and go up by one: how many, the first, and its column.
  int numbers = 0;
  int firstNumber = -1;
  int numbersStart = 0;

  // Its numbered headings, if any.
  int runStart = 0;
  int runLength = 0;

  bool isWordsAndNumbers() const { return words + numbers == filled; }

  // One heading among empty ones is a title, but ",moves" is the header of one column.
  bool isHeader() const {
    const bool isWide = filled > 1 || (filled == 1 && startsEmpty && columns == 2);
    const bool countsFromZero =
        firstNumber == 0 && numbersStart > 0 && (numbers > 1 || hasLabelName);
    return isWide && (hasOnlyWords || (words == filled && words > 1) ||
                      (isWordsAndNumbers() && countsFromZero));
  }
  bool isTitle() const { return hasOnlyWords || isHeader(); }

  // For a line that is no header: 0,1,2 or id,1,2 or 1,2,...,9.
  bool mayBeHeader(int cellCount) const {
    const int fewest = firstNumber == 0 ? 3 : numbersStart > 0 ? 2 : std::min(cellCount, 9);
    return isWordsAndNumbers() && firstNumber <= 1 && numbers >= std::max(fewest, 2);
  }

  int labels() const { return runStart > 0 ? runStart : hasLabelName ? 1 : 0; }
};

// Where two headings differ only in a number that goes up by one: that place, and the first number.
inline std::pair<std::size_t, int> stepBetween(string_view first, string_view second) {
  std::size_t place = 0;
  while (place < first.size() && place < second.size() && first[place] == second[place]) ++place;
  while (place > 0 && isDigit(first[place - 1])) --place;
  first.remove_prefix(place);
  second.remove_prefix(place);
  const int number = wholeNumber(takeDigits(first));
  const bool steps =
      number >= 0 && wholeNumber(takeDigits(second)) == number + 1 && first == second;
  return {steps ? place : kNone, number};
}

// The longest run, or the last of those, that goes up by one from 0 or 1.
inline void findNumberedHeadings(Columns headings, Header& header) {
  string_view previous = contentOf(headings.take());
  std::size_t runPlace = kNone;
  for (int column = 1, start = 0; !headings.atEnd; ++column) {
    const string_view heading = contentOf(headings.take());
    const auto [place, number] = stepBetween(std::exchange(previous, heading), heading);
    if (place != runPlace) start = column - 1;
    runPlace = place == runPlace || number <= 1 ? place : kNone;
    if (runPlace == kNone || column - start + 1 < header.runLength) continue;
    header.runStart = start;
    header.runLength = column - start + 1;
  }
}

inline void countHeadings(Columns headings, Header& header) {
  for (; !headings.atEnd; ++header.columns) {
    const string_view heading = contentOf(headings.take());
    if (header.columns == 0) header.hasLabelName = namesLabels(heading);
    if (header.columns == 0) header.startsEmpty = heading.empty();
    if (!heading.empty()) ++header.filled;
    if (startsWithLetter(heading) || heading == "#") ++header.words;
    const int number = wholeNumber(heading);
    if (number >= 0 && header.numbers == 0) {
      header.firstNumber = number;
      header.numbersStart = header.columns;
    }
    if (number >= 0 && number == header.firstNumber + header.numbers) ++header.numbers;
  }
}

inline Header readHeadings(string_view line, bool hasOnlyWords) {
  Header header;
  header.hasOnlyWords = hasOnlyWords;
  header.separator = std::min({'\t', ',', ';'}, [&](char first, char second) {
    return endOfColumn(skipSpaces(line), first) < endOfColumn(skipSpaces(line), second);
  });
  countHeadings({line, header.separator}, header);
  if (header.isHeader()) findNumberedHeadings({line, header.separator}, header);
  return header;
}

[[gnu::cold]] inline Header readHeader(string_view line) {
  line = unwrapped(line);
  if (startsWithLetter(line)) {  // In "Game #,Move #1,Move #2", the numbering rules a comment out.
    if (const Header header = readHeadings(line, false); header.runStart > 0) return header;
  }
  const std::size_t hashHeading = lengthOfHashHeading(line);
  return readHeadings(unwrapped(withoutComment(line, hashHeading)),
                      looksLikeTitle(line.substr(hashHeading)));
}

}  // namespace cli

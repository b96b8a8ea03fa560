// What a file holds besides moves: titles, a header, and a first column that labels the rows.
#pragma once

#include <strings.h>

#include <algorithm>

#include "cli/input/cells.hpp"
#include "cli/input/fields.hpp"

namespace cli {

// Near enough without Unicode's tables: beyond ASCII, all but the blocks of symbols.
inline bool isLetter(char32_t c) {
  return within(c | 0x20, 'a', 'z') || within(c, 0xC0, 0x1FFF) || within(c, 0x3040, 0xD7FF);
}

inline bool startsWithLetter(string_view heading) {
  if (heading.size() > 1 && isQuote(heading.front())) heading.remove_prefix(1);
  return !heading.empty() && isLetter(takeCharacter(heading));
}

// Tabs stay, as they may be separators.
inline string_view trimmed(string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

inline string_view unwrapped(string_view line) {
  return withoutBrackets(withoutQuotes(trimmed(line)));
}

// The separator that ends the first cell, if any. Quotes hide separators, and "" is a quote
// within quotes. A cell may hold a #, but "# " starts a comment.
inline std::size_t endOfCell(string_view row, string_view separators) {
  std::size_t place = std::min(row.find_first_not_of(' '), row.size());
  const string_view quote = row.substr(place, 1);
  while (!quote.empty() && isQuote(quote[0]) && row.substr(place, 1) == quote) {
    const std::size_t closingQuote = row.find(quote, place + 1);
    if (closingQuote == kNone) break;
    place = closingQuote + 1;
  }
  const std::size_t end = row.find_first_of(separators, place);
  return row.substr(0, end).find("# ", place) == kNone ? end : kNone;
}

// Whether there are words, and no field starts with a digit.
inline bool looksLikeTitle(string_view line) {
  bool hasWords = false;
  for (Fields fields(line); !fields.empty();) {
    string_view field = fields.take();
    if (!field.empty() && field.front() == '+') field.remove_prefix(1);
    if (!field.empty() && (isDigit(field.front()) || isErrorValueAt(field, 0))) return false;
    while (!hasWords && !field.empty()) hasWords = isLetter(takeCharacter(field));
  }
  return hasWords;
}

inline bool namesLabels(string_view heading) {
  const auto names = {"#", "id", "game", "no", "index"};
  return heading.empty() || std::any_of(names.begin(), names.end(), [&](string_view name) {
           return heading.size() == name.size() &&
                  strncasecmp(heading.data(), name.data(), name.size()) == 0;
         });
}

// A line read as the headings of a table. It keeps only the first, as a line may hold millions.
struct Headings {
  char separator = '\t';
  string_view first;
  int columns = 0;
  int others = 0;       // the headings after the first, without empty ones
  int countsFrom = -1;  // where those are numbers that go up by one
  bool isHeader = false;
  bool isTitle = false;  // as every header is too

  explicit Headings(string_view line) {
    line = unwrapped(line);
    std::size_t afterHash = 0;
    for (const string_view hash : {"#,", "#;", "\"#\"", "'#'"}) {
      if (line.substr(0, hash.size()) == hash) afterHash = hash.size();
    }
    isTitle = looksLikeTitle(line.substr(afterHash));
    line = unwrapped(withoutComment(line, afterHash));
    const string_view unindented = skipSpaces(line);
    if (const auto end = endOfCell(unindented, ",;\t"); end != kNone) separator = unindented[end];

    bool areWords = true;
    for (std::size_t end = 0; end != kNone; line.remove_prefix(end + 1), ++columns) {
      end = endOfCell(line, {&separator, 1});
      const string_view heading = trimmed(withoutQuotes(trimmed(skipSpaces(line.substr(0, end)))));
      if (columns == 0) first = heading;
      if (columns == 0 || heading.empty()) continue;
      areWords = areWords && startsWithLetter(heading);
      if (others == 0) countsFrom = wholeNumber(heading);
      if (wholeNumber(heading) != countsFrom + others++) countsFrom = -1;
    }
    areWords =
        areWords && (startsWithLetter(first) || first == "#" || (first.empty() && others > 1));
    const bool isNumbered = namesLabels(first) && countsFrom == 0;
    // One heading among empty cells is a title, but ",moves" is the header of one column.
    isHeader =
        (isTitle || areWords || isNumbered) && others > (first.empty() && columns > 2 ? 1 : 0);
    isTitle = isTitle || isHeader;
  }
};

class Table {
 public:
  // For the lines before the first game. Returns whether this one is a title or a header.
  bool readHeader(string_view line, const Headings& headings) {
    if (!headings.isTitle) return false;
    // A label may be a word, so the rest of its row has to pass for a title too.
    const string_view row = withoutLabel(line);
    if (row.size() != line.size() && !Fields(row).empty() && !Headings(row).isTitle) return false;

    // After a header with labels, a line of words is a row or a subtitle, unless it is wider.
    if (headings.isHeader && (namesLabels(headings.first) || headings.columns > columns_)) {
      labelSeparator_ = namesLabels(headings.first) ? headings.separator : '\0';
      columns_ = headings.columns;
    }
    return true;
  }

  // Whether a line that is no header could be meant as one: 0,1,2 or id,1,2 or 1,2,...,9.
  bool mayBeHeader(const Headings& headings, int cellCount) const {
    const int first = namesLabels(headings.first) ? 0 : wholeNumber(headings.first);
    return columns_ == 0 && headings.countsFrom == first + 1 &&
           (first == 0 ? headings.others > 1
                       : first == 1 && headings.others + 1 >= std::min(cellCount, 9));
  }

  bool hasLabels() const { return labelSeparator_ != 0; }

  string_view withoutLabel(string_view row) const {
    if (!hasLabels()) return row;
    const string_view separator(&labelSeparator_, 1);
    if (const auto end = endOfCell(row, separator); end != kNone) return row.substr(end + 1);
    // Quotes may enclose the whole row, with its comment or without.
    for (const string_view cells : {unwrapped(row), unwrapped(withoutComment(row))}) {
      if (const auto end = endOfCell(cells, separator); end != kNone) return cells.substr(end + 1);
    }
    return row;
  }

 private:
  char labelSeparator_ = 0;
  int columns_ = 0;  // of the header
};

// Whether two tabs stand between two fields of a text that ends in a field.
inline bool hasEmptyTabCell(string_view text) {
  text = skipSpaces(text);
  for (std::size_t tab = text.find('\t'); tab != kNone; tab = text.find('\t', tab + 1)) {
    if (text.find_first_not_of(' ', tab + 1) == text.find('\t', tab + 1)) return true;
  }
  return false;
}

}  // namespace cli

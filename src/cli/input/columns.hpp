// A line to its columns, which commas, semicolons or tabs separate. For titles and tables.
#pragma once

#include "cli/input/fields.hpp"

namespace cli {

// Tabs stay, as they may be separators.
inline string_view trimmed(string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

inline string_view unwrapped(string_view line) {
  return withoutBrackets(withoutQuotes(trimmed(line)));
}

inline string_view contentOf(string_view column) {
  return trimmed(withoutQuotes(trimmed(skipSpaces(column))));
}

// A column that starts with a letter may hold any #, as "C# club" does. Unlike in
// startsWithLetter, no quote may come first: a comment may follow a quoted row.
[[gnu::cold]] inline bool mayHoldAnyHash(string_view column) {
  column = trimmed(column);
  return isLetter(takeCharacter(column));
}

// Quotes hide separators, and "" is a quote within quotes. A column may hold a #, but in a row
// "# " starts a comment. Not inlined, so that the search in a plain column can be.
[[gnu::noinline]] inline std::size_t endOfColumnWithMarks(string_view line, char separator,
                                                          bool isHeader) {
  std::size_t place = std::min(line.find_first_not_of(' '), line.size());
  const char quote = place < line.size() ? line[place] : ' ';
  while (isQuote(quote) && place < line.size() && line[place] == quote) {
    const std::size_t closingQuote = line.find(quote, place + 1);
    if (closingQuote == kNone) break;
    place = closingQuote + 1;
  }
  for (; place < line.size(); ++place) {
    if (line[place] == separator) return place;
    if (line[place] == '#' && line.substr(place, 2) == "# ") {
      return isHeader || mayHoldAnyHash(line) ? line.find(separator, place) : kNone;
    }
  }
  return kNone;
}

// The separator that ends the first column, if any.
inline std::size_t endOfColumn(string_view line, char separator, bool isHeader = false) {
  for (std::size_t place = 0; place < line.size(); ++place) {
    const char c = line[place];
    if (c == separator) return place;
    if (isQuote(c) || c == '#') return endOfColumnWithMarks(line, separator, isHeader);
  }
  return kNone;
}

// One at a time, as a line may hold millions.
struct Columns {
  string_view rest;
  char separator;
  bool isHeader = false;  // which has lost its comment already
  bool atEnd = false;

  string_view take() {
    const std::size_t end = endOfColumn(rest, separator, isHeader);
    atEnd = end == kNone;
    const string_view column(rest.data(), atEnd ? rest.size() : end);
    rest.remove_prefix(atEnd ? rest.size() : end + 1);
    return column;
  }

  void skip(int count) {
    for (; count > 0 && !atEnd; --count) take();
  }
};

inline Columns headingsOf(string_view header, char separator) { return {header, separator, true}; }

inline char firstSeparatorIn(string_view line) {
  return std::min({'\t', ',', ';'}, [&](char first, char second) {
    return headingsOf(skipSpaces(line), first).take().size() <
           headingsOf(skipSpaces(line), second).take().size();
  });
}

// For a line without its comment.
[[gnu::cold]] inline bool fillsOneColumn(string_view line) {
  int filled = 0;
  for (Columns columns = headingsOf(line, firstSeparatorIn(line)); !columns.atEnd;) {
    if (!contentOf(columns.take()).empty()) ++filled;
  }
  return filled == 1;
}

// A first heading of # starts no comment.
inline std::size_t lengthOfHashHeading(string_view line) {
  for (const string_view hash : {"#,", "#;", "\"#\"", "'#'"}) {
    if (line.substr(0, hash.size()) == hash) return hash.size();
  }
  return 0;
}

// For a line that may be a title or a header.
inline string_view beforeComment(string_view line) {
  return unwrapped(withoutComment(line, lengthOfHashHeading(line)));
}

}  // namespace cli

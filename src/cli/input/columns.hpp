// A table's line to its columns.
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

// The separator that ends the first column, if any. Quotes hide separators, and "" is a quote
// within quotes. A column may hold a #, but "# " starts a comment.
inline std::size_t endOfColumn(string_view line, char separator) {
  std::size_t place = std::min(line.find_first_not_of(' '), line.size());
  const char quote = place < line.size() ? line[place] : ' ';
  while (isQuote(quote) && place < line.size() && line[place] == quote) {
    const std::size_t closingQuote = line.find(quote, place + 1);
    if (closingQuote == kNone) break;
    place = closingQuote + 1;
  }
  for (; place < line.size(); ++place) {
    if (line[place] == separator) return place;
    if (line[place] == '#' && line.substr(place, 2) == "# ") break;
  }
  return kNone;
}

// One at a time, as a line may hold millions.
struct Columns {
  string_view rest;
  char separator;
  bool atEnd = false;

  string_view take() {
    const string_view column = rest.substr(0, endOfColumn(rest, separator));
    atEnd = column.size() == rest.size();
    rest.remove_prefix(column.size() + (atEnd ? 0 : 1));
    return column;
  }

  void skip(int count) {
    for (; count > 0 && !atEnd; --count) take();
  }
};

}  // namespace cli

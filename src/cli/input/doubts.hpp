// Moves that are played as they stand, though they could mean something else.
#pragma once

#include "cli/input/cells.hpp"
#include "cli/input/fields.hpp"

namespace cli {

// Whether two tabs stand before a field of a text that ends in a field.
inline bool hasEmptyTabColumn(string_view text) {
  for (std::size_t tab = text.find('\t'); tab != kNone; tab = text.find('\t', tab + 1)) {
    if (text.find_first_not_of(' ', tab + 1) == text.find('\t', tab + 1)) return true;
  }
  return false;
}

// Whether the first field alone is quoted, or has another separator than the moves after it.
[[gnu::cold]] inline bool mayStartWithRowNumber(Fields fields, int cellCount) {
  string_view field = fields.take();
  bool onlyFirstIsQuoted = false;
  bool isSetOff = false;
  std::size_t firstKind = 0;
  for (int gaps = 0; !fields.empty(); ++gaps) {
    const char* const start = field.data() + field.size();
    if (field = fields.take(); readCell(field, cellCount) == 0) break;
    const string_view gap(start, static_cast<std::size_t>(field.data() - start));
    const std::size_t kind = string_view(",;\t").find_first_of(gap);  // none for spaces
    const bool hasQuote = gap.find_first_of("\"'") != kNone;
    if (gaps == 0) firstKind = kind;
    onlyFirstIsQuoted =
        gaps == 0 ? hasQuote && !isQuote(gap.back()) : onlyFirstIsQuoted && !hasQuote;
    isSetOff = kind != firstKind && (gaps == 1 || isSetOff);
  }
  return onlyFirstIsQuoted || isSetOff;
}

}  // namespace cli

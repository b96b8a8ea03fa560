// Plain lines that are read as they stand, though they could mean something else.
#pragma once

#include "cli/input/fields.hpp"
#include "cli/input/gaps.hpp"

namespace cli {

// Whether two tabs stand before a field of a text that ends in a field.
inline bool hasEmptyTabColumn(string_view text) {
  for (std::size_t tab = text.find('\t'); tab != kNone; tab = text.find('\t', tab + 1)) {
    if (text.find_first_not_of(' ', tab + 1) == text.find('\t', tab + 1)) return true;
  }
  return false;
}

inline bool hasQuote(string_view gap) { return std::any_of(gap.begin(), gap.end(), isQuote); }

inline char separatorIn(string_view gap) {
  for (const char separator : {',', ';', '\t'}) {
    if (gap.find(separator) != kNone) return separator;
  }
  return ' ';
}

// As R's write.table writes it: "1" 1 4 2.
inline bool onlyFirstIsQuoted(Gaps gaps) {
  const auto first = gaps.next();
  // A quote at the end of a gap opens the next field.
  if (!first || !hasQuote(*first) || isQuote(first->back())) return false;
  while (const auto gap = gaps.next()) {
    if (hasQuote(*gap)) return false;
  }
  return true;
}

// As nl writes it, with a tab after the number and spaces between the moves.
inline bool firstHasItsOwnSeparator(Gaps gaps) {
  const auto first = gaps.next();
  if (!first) return false;
  const char firstSeparator = separatorIn(*first);
  bool hasOthers = false;
  while (const auto gap = gaps.next()) {
    if (separatorIn(*gap) == firstSeparator) return false;
    hasOthers = true;
  }
  return hasOthers;
}

[[gnu::cold]] inline bool mayStartWithRowNumber(const Fields& fields, int cellCount) {
  const Gaps gaps(fields, cellCount);
  return onlyFirstIsQuoted(gaps) || firstHasItsOwnSeparator(gaps);
}

// As the header 1,2,...,9 does. A smaller board needs only its own cells.
[[gnu::cold]] inline bool listsCellsInOrder(Fields fields, int cellCount) {
  const auto firstGap = Gaps(fields, cellCount).next();
  if (!firstGap || separatorIn(*firstGap) == ' ') return false;
  for (int cell = 1; cell <= std::min(cellCount, 9); ++cell) {
    if (fields.empty() || readCell(fields.take(), cellCount) != cell) return false;
  }
  return true;
}

}  // namespace cli

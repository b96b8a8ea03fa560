// The first rows of a table, which wait until its layout is known.
#pragma once

#include <vector>

#include "cli/input/table/entries.hpp"
#include "cli/input/table/records.hpp"

namespace cli {

constexpr std::size_t kRowsInSample = 100;
constexpr std::size_t kBytesInSample = std::size_t{1} << 20;

struct NumberedRecord {
  Record record;
  LineNumber number;
};

using Sample = std::vector<NumberedRecord>;

// Only entries with a digit count, so that words such as "forfeit" weigh nothing.
template <class Test>
bool holdsForMost(const Sample& sample, std::size_t column, Test test) {
  int lead = 0;
  for (const NumberedRecord& row : sample) {
    if (hasDigit(row.record[column])) lead += test(row.record[column]) ? 1 : -1;
  }
  return lead > 0;
}

inline bool mostAreOneMove(const Sample& sample, std::size_t column, int cellCount) {
  return holdsForMost(sample, column,
                      [&](string_view entry) { return isOneMove(entry, cellCount); });
}

// Leaves the empty entries out. If another entry is no whole number, it returns none at all.
inline std::vector<int> numbersIn(const Sample& sample, std::size_t column) {
  std::vector<int> numbers;
  for (const NumberedRecord& row : sample) {
    if (row.record[column].empty()) continue;
    numbers.push_back(wholeNumber(withoutDecimalComma(row.record[column])));
    if (numbers.back() < 0) return {};
  }
  return numbers;
}

}  // namespace cli

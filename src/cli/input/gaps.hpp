// The text between fields. It shows which fields are written like the moves.
#pragma once

#include <optional>
#include <utility>

#include "cli/input/cells.hpp"
#include "cli/input/fields.hpp"

namespace cli {

// For two fields of one line.
inline string_view gapBetween(string_view left, string_view right) {
  const char* const start = left.data() + left.size();
  return {start, static_cast<std::size_t>(right.data() - start)};
}

// Whether the gap has a comma, semicolon or tab that does not also part the line's first two
// fields. What follows it is then in another column than the next move would be.
inline bool startsAnotherColumn(string_view gap, Fields line) {
  const string_view first = line.take();
  const string_view usualGap = gapBetween(first, line.take());
  const auto isExtra = [&](char separator) {
    return std::count(gap.begin(), gap.end(), separator) >
           std::count(usualGap.begin(), usualGap.end(), separator);
  };
  return isExtra(',') || isExtra(';') || isExtra('\t');
}

// The text between each field and the next, up to the first later field that is no cell.
class Gaps {
 public:
  Gaps(Fields fields, int cellCount) : fields_(fields), cellCount_(cellCount) {
    last_ = fields_.take();
  }

  std::optional<string_view> next() {
    if (fields_.empty()) return {};
    const string_view before = std::exchange(last_, fields_.take());
    if (readCell(last_, cellCount_) == 0) return {};
    return gapBetween(before, last_);
  }

 private:
  Fields fields_;
  int cellCount_;
  string_view last_;
};

}  // namespace cli

// Finds numbered headings: neighbours that differ only in a number, which goes up by one from 0 or
// 1. A row of them is called a run here: m1,m2,m3.
#pragma once

#include <optional>
#include <vector>

#include "cli/input/cells.hpp"
#include "cli/input/columns.hpp"

namespace cli {

constexpr int kHeadingsInALongRun = 5;
constexpr int kEarlyColumns = 5;

// Each run is given as the column of its first heading, from 0.
struct Runs {
  std::vector<int> longOnes;        // those of five or more headings, from left to right
  std::optional<int> longestEarly;  // of those that start in the first five columns
};

// From one heading to the next.
struct Step {
  std::size_t place = kNone;  // of the number that goes up by one, if any does
  int from = 0;
};

inline Step stepBetween(string_view first, string_view second) {
  // pandas renames repeated headings: move, move.1, move.2.
  const bool isRenamed = !first.empty() && second.substr(0, first.size()) == first &&
                         second.substr(first.size()) == ".1";
  if (isRenamed) return {first.size() + 1, 0};

  std::size_t place = 0;
  while (place < first.size() && place < second.size() && first[place] == second[place]) ++place;
  while (place > 0 && isDigit(first[place - 1])) --place;
  first.remove_prefix(place);
  second.remove_prefix(place);
  const int number = wholeNumber(takeDigits(first));
  const int nextNumber = wholeNumber(takeDigits(second));
  if (number < 0 || nextNumber != number + 1 || first != second) return {};
  return {place, number};
}

inline Runs findRuns(Columns headings) {
  Runs runs;
  int longestEarlyLength = 0;
  int start = 0;
  std::size_t placeInRun = kNone;  // of the number, while a run goes on
  string_view previous = contentOf(headings.take());
  for (int column = 1; !headings.atEnd; ++column) {
    const string_view heading = contentOf(headings.take());
    const Step step = stepBetween(std::exchange(previous, heading), heading);
    if (step.place != placeInRun) {
      start = column - 1;
      placeInRun = step.from <= 1 ? step.place : kNone;
    }
    if (placeInRun == kNone) continue;

    const int length = column - start + 1;
    if (length == kHeadingsInALongRun) runs.longOnes.push_back(start);
    if (start < kEarlyColumns && length > longestEarlyLength) {
      runs.longestEarly = start;
      longestEarlyLength = length;
    }
  }
  return runs;
}

}  // namespace cli

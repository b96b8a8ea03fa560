// Two headings are alike if they differ only in their numbers: m9 and m10, or first and second.
// That shows where the columns of moves start, and where they end.
#pragma once

#include <algorithm>
#include <cctype>
#include <optional>
#include <utility>
#include <vector>

#include "cli/input/cells.hpp"
#include "cli/input/columns.hpp"
#include "cli/input/table/numbered_headings.hpp"

namespace cli {

// Removes a number from the start of a text, in digits or as a word. Returns it, or -1.
inline int takeNumber(string_view& text) {
  constexpr string_view kWords[] = {
      "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
      "一",    "二",     "三",    "四",     "五",    "六",    "七",      "八",     "九",    "十"};
  if (isDigit(text.front())) return wholeNumber(takeDigits(text));
  for (int index = 0; index < static_cast<int>(std::size(kWords)); ++index) {
    if (text.substr(0, kWords[index].size()) != kWords[index]) continue;
    text.remove_prefix(kWords[index].size());
    return index % 10 + 1;
  }
  return -1;
}

struct Heading {
  std::optional<std::string> letters;  // none if the heading is empty
  bool namesFirstMove = false;         // as X, m1 and first do

  bool isLike(const Heading& other) const { return letters && letters == other.letters; }
};

inline Heading readHeading(string_view text) {
  if (text.empty()) return {};
  if (text == "#") return {"#"};  // It has no letters, yet is not like "second".
  std::string lowerCase(text);
  for (char& c : lowerCase) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  Heading heading{"", lowerCase == "x"};
  for (string_view rest = lowerCase; !rest.empty();) {
    if (const int number = takeNumber(rest); number >= 0) {
      heading.namesFirstMove = heading.namesFirstMove || number == 1;
      continue;
    }
    const char* const start = rest.data();
    const char32_t c = takeCharacter(rest);
    // Bytes that are not UTF-8 are letters of another encoding.
    if (isLetter(c) || c == kNotUtf8) heading.letters->append(start, rest.data());
  }
  return heading;
}

// How a heading compares with the two before it.
enum class Likeness : char { NoHeading, LikeOne, LikeNeither };

struct AlikeHeadings {
  std::vector<Likeness> byColumn;
  bool hasShortTurns = false;       // or longer: m1,m2,m3 or X,O,X,O, but not player1,player2
  bool hasEnoughTurns = false;      // such as X,O,X,O,X
  std::optional<int> startOfTurns;  // of the first such headings that follow one to four labels

  Likeness at(int column) const {
    const auto index = static_cast<std::size_t>(column);
    return index < byColumn.size() ? byColumn[index] : Likeness::NoHeading;
  }
};

// Headings take turns if none is empty, and each is like the one two places before it.
inline AlikeHeadings compareHeadings(Columns headings, int cellCount) {
  const int enoughForAnyGame = std::max(cellCount, 9);
  AlikeHeadings alike;
  Heading last;
  Heading beforeLast;
  int start = 0;  // of the turns that reach this column
  int enough = enoughForAnyGame;
  for (int column = 0; !headings.atEnd; ++column) {
    Heading heading = readHeading(contentOf(headings.take()));
    if (!heading.letters) {
      alike.byColumn.push_back(Likeness::NoHeading);
      start = column + 1;
    } else {
      const bool isLikeOne = heading.isLike(last) || heading.isLike(beforeLast);
      alike.byColumn.push_back(isLikeOne ? Likeness::LikeOne : Likeness::LikeNeither);
      if (!heading.isLike(beforeLast)) start = std::max(start, column - 1);
    }
    if (start == column - 1) enough = last.namesFirstMove ? kHeadingsInALongRun : enoughForAnyGame;
    const bool followsLabels = start > 0 && start < kEarlyColumns;
    if (column - start + 1 == enough) {
      alike.hasEnoughTurns = true;
      if (followsLabels && !alike.startOfTurns) alike.startOfTurns = start;
    }
    beforeLast = std::exchange(last, std::move(heading));
  }
  const auto end = alike.byColumn.end();
  alike.hasShortTurns = std::search_n(alike.byColumn.begin(), end, 2, Likeness::LikeOne) != end;
  return alike;
}

}  // namespace cli

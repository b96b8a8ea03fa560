// Headings, and their runs: neighbours such as m1,m2,m3, which stand above a column for each move.
#pragma once

#include <strings.h>

#include <cctype>
#include <string>
#include <vector>

#include "cli/input/table/entries.hpp"
#include "cli/options.hpp"

namespace cli {

inline bool isSameText(string_view left, string_view right) {
  return left.size() == right.size() &&
         (left.empty() || strncasecmp(left.data(), right.data(), left.size()) == 0);
}

inline bool isOneOf(string_view text, std::initializer_list<string_view> names) {
  return std::any_of(names.begin(), names.end(),
                     [&](string_view name) { return isSameText(text, name); });
}

struct Heading {
  // A run has one form. `Alone` is for an empty heading, a sign such as #, and "moves".
  enum class Form { Alone, Letters, NumberAsWord, BareNumber };

  std::string text;
  Form form = Form::Alone;
  std::string letters = {};  // in lower case
  int number = -1;           // its last one

  bool is(std::initializer_list<string_view> names) const { return isOneOf(text, names); }
};

// Removes a word such as "third" from the start of a text, and returns its number, or 0.
inline int takeNumberAsWord(string_view& text) {
  constexpr string_view kWords[] = {
      "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
      "一",    "二",     "三",    "四",     "五",    "六",    "七",      "八",     "九",    "十"};
  for (int index = 0; index < static_cast<int>(std::size(kWords)); ++index) {
    if (takePrefix(text, kWords[index])) return index % 10 + 1;
  }
  return 0;
}

// Removes a word of small ASCII letters, or else one character. A sign gives no text.
inline string_view takeWord(string_view& text) {
  const string_view start = text;
  const char32_t first = takeCharacter(text);
  if (within(first, 'a', 'z')) {
    while (!text.empty() && 'a' <= text[0] && text[0] <= 'z') text.remove_prefix(1);
  }
  // Bytes that are not UTF-8 are letters of another encoding, such as Big5.
  return isLetter(first) || first == kNotUtf8 ? start.substr(0, start.size() - text.size()) : "";
}

inline Heading readHeading(string_view entry) {
  using Form = Heading::Form;
  Heading heading{std::string(entry.substr(0, entry.find(" # ")))};  // The rest is a comment.
  if (wholeNumber(entry) >= 0) return {heading.text, Form::BareNumber, "", wholeNumber(entry)};
  if (heading.is({"moves"})) return {heading.text, Form::Alone, "moves"};

  std::string lowerCase = heading.text;
  for (char& c : lowerCase) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  if (hasDigit(lowerCase)) heading.form = Form::Letters;
  for (string_view rest = lowerCase; !rest.empty();) {
    if (isDigit(rest[0])) {
      heading.number = wholeNumber(takeDigits(rest));
      if (isOneOf(rest.substr(0, 2), {"st", "nd", "rd", "th"})) rest.remove_prefix(2);
    } else if (const int number = takeNumberAsWord(rest)) {
      heading.number = number;
      heading.form = Form::NumberAsWord;
    } else if (const string_view word = takeWord(rest); !word.empty()) {
      if (word != "x" && word != "o") heading.letters += word;
      if (heading.form == Form::Alone) heading.form = Form::Letters;
    }
  }
  return heading;
}

using Headings = std::vector<Heading>;

struct Run {
  ColumnRange columns;
  bool isNamed;  // Its headings say that it holds moves.
};

inline bool areAlike(const Heading& first, const Heading& later) {
  if (first.is({"moves"})) return later.text.empty();  // a merged cell
  return first.form != Heading::Form::Alone && later.form == first.form &&
         later.letters == first.letters;
}

inline void addAlikeRuns(const Headings& headings, int cellCount, std::vector<Run>& runs) {
  for (std::size_t first = 0, end = 0; first < headings.size(); first = end) {
    const Heading& start = headings[first];
    int number = start.number;
    bool isInOrder = number <= 1;
    for (end = first + 1; end < headings.size() && areAlike(start, headings[end]); ++end) {
      if (headings[end].number < 0) continue;
      isInOrder = isInOrder && headings[end].number >= number;
      number = headings[end].number;
    }
    const bool isNamed = start.form != Heading::Form::BareNumber &&
                         isOneOf(start.letters, {"", "m", "move", "moves", "第步"});
    const bool isLong = end - first >= (isNamed ? 3 : movesInLongGame(cellCount));
    if (isLong && isInOrder && !isOneOf(start.letters, {"game", "match"})) {
      runs.push_back({{first, end - 1}, isNamed});
    }
  }
}

// As P1,P2,P1,P2,P1 is. An even number of headings may be row,col,row,col,row,col.
inline void addRunsThatTakeTurns(const Headings& headings, std::vector<Run>& runs) {
  for (std::size_t first = 0, end = 0; first + 1 < headings.size(); first = end - 1) {
    end = first + 2;
    while (end < headings.size() && headings[end].is({headings[end - 2].text})) ++end;
    const Heading& one = headings[first];
    const Heading& other = headings[first + 1];
    if (one.form == Heading::Form::Alone || other.form == Heading::Form::Alone) continue;
    if (areAlike(one, other) && one.number == other.number) continue;  // X,O,X is a run already.
    if (end - first >= 5 && (end - first) % 2 == 1) runs.push_back({{first, end - 1}, false});
  }
}

inline std::vector<Run> findRuns(const Headings& headings, int cellCount) {
  std::vector<Run> runs;
  addAlikeRuns(headings, cellCount, runs);
  addRunsThatTakeTurns(headings, runs);
  return runs;
}

}  // namespace cli

// A line, folded to ASCII, to its fields: without comment, separators, quotes, brackets or trailing
// empty fields. Punctuation out of place stays in its field, which then is not a cell.
#pragma once

#include <algorithm>

#include "cli/input/joiners.hpp"
#include "cli/text.hpp"

namespace cli {

constexpr bool isComma(char c) { return c == ',' || c == ';'; }
constexpr bool isSeparator(char c) { return isSpace(c) || isComma(c); }
constexpr bool isQuote(char c) { return c == '"' || c == '\''; }
constexpr bool isOpeningBracket(char c) { return c == '[' || c == '(' || c == '{'; }
constexpr bool isClosingBracket(char c) { return c == ']' || c == ')' || c == '}'; }

inline bool startsWithLetter(string_view text) {
  if (text.size() > 1 && isQuote(text.front())) text.remove_prefix(1);
  return !text.empty() && isLetter(takeCharacter(text));
}

// The first place of `c`, or the size. Over a few bytes this beats the call that `find` makes.
constexpr std::size_t findNear(string_view text, char c, std::size_t from) {
  while (from < text.size() && text[from] != c) ++from;
  return from;
}

// Removes the quotes only if they are one pair: "1 2", but not "1" "2".
constexpr string_view withoutQuotes(string_view text) {
  const bool isPair =
      !text.empty() && isQuote(text[0]) && findNear(text, text[0], 1) == text.size() - 1;
  return isPair ? text.substr(1, text.size() - 2) : text;
}

// The brackets need not pair up, because a list may be printed a move a line.
constexpr string_view withoutBrackets(string_view text) {
  if (!text.empty() && isOpeningBracket(text.front())) text.remove_prefix(1);
  if (!text.empty() && isClosingBracket(text.back())) text.remove_suffix(1);
  return text;
}

// Whether a spreadsheet's error value, such as #N/A, stands as a field at this place.
inline bool isErrorValueAt(string_view line, std::size_t place) {
  constexpr string_view kBorders = " \t\v\f,;\"'[](){}\x1A";
  if (place > 0 && kBorders.find(line[place - 1]) == kNone) return false;
  const string_view field = line.substr(place, line.find_first_of(kBorders, place) - place);
  const auto values = {"#N/A",  "#REF!",  "#VALUE!", "#DIV/0!", "#NAME?",
                       "#NUM!", "#NULL!", "#SPILL!", "#ERROR!"};
  return std::find(values.begin(), values.end(), field) != values.end();
}

inline string_view withoutComment(string_view line) {
  std::size_t hash = line.find('#');
  while (hash != kNone && isErrorValueAt(line, hash)) hash = line.find('#', hash + 1);
  return line.substr(0, hash);
}

inline bool startsWithComment(string_view line) {
  line = skipSpaces(line);
  return !line.empty() && line.front() == '#' && !isErrorValueAt(line, 0);
}

constexpr bool endsInEmptyQuotes(string_view text) {
  const std::size_t size = text.size();
  return size >= 2 && isQuote(text.back()) && text[size - 2] == text.back() &&
         (size == 2 || isSeparator(text[size - 3]));
}

constexpr string_view withoutPadding(string_view text) {
  constexpr char kCtrlZ = '\x1A';
  while (!text.empty() && !isDigit(text.back()) &&
         (isSeparator(text.back()) || text.back() == kCtrlZ || endsInEmptyQuotes(text))) {
    text.remove_suffix(isQuote(text.back()) ? 2 : 1);
  }
  return skipSpaces(text);
}

// Each cell of such a board is one digit, so a game there needs no spaces.
constexpr bool hasOneDigitCells(int cellCount) { return cellCount <= 9; }

inline bool isGameWithoutSpaces(string_view text, std::size_t fewestMoves) {
  const auto isMove = [](char c) { return '1' <= c && c <= '9'; };
  return text.size() >= fewestMoves && text.size() <= 9 &&
         std::all_of(text.begin(), text.end(), isMove);
}

class Fields {
 public:
  // 1-4-2-5-3 is five fields, and on a small board so is 14253. Fewer numbers than `fewestJoined`
  // stay one field, as 1-1 may be a row and a column.
  explicit Fields(string_view line, bool isSmallBoard = false, std::size_t fewestJoined = 3) {
    // Quotes may enclose the comment too, as cmd's echo leaves them, or only the moves.
    line = insideQuotes(withoutPadding(line));
    const string_view moves = withoutComment(line);
    isOnlyAComment_ = moves.empty() && !line.empty();
    rest_ = insideQuotes(withoutPadding(withoutBrackets(insideQuotes(withoutPadding(moves)))));
    digitsRunTogether_ = isSmallBoard && isGameWithoutSpaces(rest_, fewestJoined);
    if (!digitsRunTogether_) joiner_ = joinerOf(rest_, fewestJoined);
  }

  bool empty() const { return rest_.empty(); }
  bool isOnlyAComment() const { return isOnlyAComment_; }
  bool isOnlyDigits() const { return !empty() && std::all_of(rest_.begin(), rest_.end(), isDigit); }
  bool isBareOrHyphenated() const { return digitsRunTogether_ || joiner_ == "-"; }

  string_view take() {
    if (!joiner_.empty()) return takeJoinedNumber(rest_, joiner_);
    const string_view text = rest_;
    const std::size_t closingQuote = isQuote(text[0]) ? findNear(text, text[0], 1) : text.size();
    std::size_t end = closingQuote == text.size() ? 0 : closingQuote + 1;
    while (end < text.size() && (isDigit(text[end]) || !isSeparator(text[end]))) ++end;
    if (digitsRunTogether_) end = 1;

    std::size_t next = end;
    while (next < text.size() && isSpace(text[next])) ++next;
    if (next < text.size() && isComma(text[next])) ++next;
    while (next < text.size() && isSpace(text[next])) ++next;
    rest_.remove_prefix(next);
    if (end != closingQuote + 1) return {text.data(), end};
    const string_view inside(text.data() + 1, end - 2);
    return end == 3 && isDigit(text[1]) ? inside : withoutPadding(inside);
  }

 private:
  static string_view insideQuotes(string_view text) {
    const string_view inner = withoutQuotes(text);
    return inner.size() == text.size() ? text : withoutPadding(inner);
  }

  string_view rest_;
  string_view joiner_;
  bool isOnlyAComment_ = false;
  bool digitsRunTogether_ = false;
};

// In a table's column, 55 and 5-5 are two moves.
inline Fields fieldsOfEntry(string_view entry, int cellCount) {
  return Fields(entry, hasOneDigitCells(cellCount), 2);
}

}  // namespace cli

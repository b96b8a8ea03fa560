// A line, folded to ASCII, to its fields: without comment, separators, quotes, brackets or trailing
// empty fields. Punctuation out of place stays in its field, which then is not a cell.
#pragma once

#include <algorithm>

#include "cli/text.hpp"

namespace cli {

constexpr bool isSpace(char c) {
  return c <= ' ' && (c == ' ' || c == '\t' || c == '\v' || c == '\f');
}
constexpr bool isComma(char c) { return c == ',' || c == ';'; }
constexpr bool isSeparator(char c) { return isSpace(c) || isComma(c); }
constexpr bool isQuote(char c) { return c == '"' || c == '\''; }

inline bool startsWithLetter(string_view text) {
  if (text.size() > 1 && isQuote(text.front())) text.remove_prefix(1);
  return !text.empty() && isLetter(takeCharacter(text));
}

constexpr string_view skipSpaces(string_view text) {
  while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
  return text;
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
  if (!text.empty() && (text.front() == '[' || text.front() == '(')) text.remove_prefix(1);
  if (!text.empty() && (text.back() == ']' || text.back() == ')')) text.remove_suffix(1);
  return text;
}

// Whether a spreadsheet's error value, such as #N/A, stands as a field at this place.
inline bool isErrorValueAt(string_view line, std::size_t place) {
  constexpr string_view kBorders = " \t\v\f,;\"'[]()\x1A";
  if (place > 0 && kBorders.find(line[place - 1]) == kNone) return false;
  const string_view field = line.substr(place, line.find_first_of(kBorders, place) - place);
  const auto values = {"#N/A",  "#REF!",  "#VALUE!", "#DIV/0!", "#NAME?",
                       "#NUM!", "#NULL!", "#SPILL!", "#ERROR!"};
  return std::find(values.begin(), values.end(), field) != values.end();
}

inline string_view withoutComment(string_view line, std::size_t from = 0) {
  std::size_t hash = line.find('#', from);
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

inline bool isGameWithoutSpaces(string_view text) {
  const auto isMove = [](char c) { return '1' <= c && c <= '9'; };
  return text.size() >= 3 && text.size() <= 9 && std::all_of(text.begin(), text.end(), isMove);
}

class Fields {
 public:
  // On a small board, 14253 is five fields.
  explicit Fields(string_view line, bool isSmallBoard = false) {
    // Quotes may enclose the comment too, as cmd's echo leaves them, or only the moves.
    line = insideQuotes(withoutPadding(line));
    const string_view moves = withoutComment(line);
    hasComment_ = moves.size() != line.size();
    isOnlyAComment_ = hasComment_ && moves.empty();
    rest_ = insideQuotes(withoutPadding(withoutBrackets(insideQuotes(withoutPadding(moves)))));
    digitsRunTogether_ = isSmallBoard && isGameWithoutSpaces(rest_);
  }

  bool empty() const { return rest_.empty(); }
  bool hasComment() const { return hasComment_; }
  bool isOnlyAComment() const { return isOnlyAComment_; }
  bool isOnlyDigits() const { return !empty() && std::all_of(rest_.begin(), rest_.end(), isDigit); }

  string_view take() {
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
  bool hasComment_ = false;
  bool isOnlyAComment_ = false;
  bool digitsRunTogether_ = false;
};

}  // namespace cli

#include "cli/input/fields.hpp"

#include <algorithm>

#include "cli/text.hpp"

namespace cli {
namespace {

using std::string_view;

constexpr char kCtrlZ = '\x1A';

bool isSpace(char c) { return c == ' ' || c == '\t' || c == '\v' || c == '\f'; }
bool isComma(char c) { return c == ',' || c == ';'; }
bool isSeparator(char c) { return isSpace(c) || isComma(c); }
bool isQuote(char c) { return c == '"' || c == '\''; }

// Near enough without Unicode's tables: beyond ASCII, all but the blocks of symbols.
bool isLetter(char32_t c) {
  return within(c | 0x20, 'a', 'z') || within(c, 0xC0, 0x1FFF) || within(c, 0x3040, 0xD7FF);
}

string_view skipSpaces(string_view text) {
  while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
  return text;
}

bool endsInEmptyQuotes(string_view text) {
  const std::size_t size = text.size();
  return size >= 2 && isQuote(text.back()) && text[size - 2] == text.back() &&
         (size == 2 || isSeparator(text[size - 3]));
}

string_view withoutPadding(string_view text) {
  while (!text.empty()) {
    if (isSeparator(text.back()) || text.back() == kCtrlZ) {
      text.remove_suffix(1);
    } else if (endsInEmptyQuotes(text)) {
      text.remove_suffix(2);
    } else {
      break;
    }
  }
  return skipSpaces(text);
}

// Removes the quotes only if they are one pair: "1 2", but not "1" "2".
string_view withoutQuotes(string_view text) {
  if (text.empty() || !isQuote(text.front()) || text.find(text.front(), 1) != text.size() - 1) {
    return text;
  }
  return withoutPadding(text.substr(1, text.size() - 2));
}

// The brackets need not pair up, because a list may be printed a move a line.
string_view withoutBrackets(string_view text) {
  if (!text.empty() && (text.front() == '[' || text.front() == '(')) text.remove_prefix(1);
  if (!text.empty() && (text.back() == ']' || text.back() == ')')) text.remove_suffix(1);
  return withoutPadding(text);
}

}  // namespace

Fields::Fields(string_view line, int boardSize) {
  // Quotes may enclose the comment too, as cmd's echo leaves them, or only the moves.
  line = withoutQuotes(withoutPadding(line));
  isOnlyAComment_ = !line.empty() && line.front() == '#';
  line = withoutQuotes(withoutPadding(line.substr(0, line.find('#'))));
  rest_ = withoutQuotes(withoutBrackets(line));

  digitsRunTogether_ =
      boardSize <= 3 && rest_.size() >= 3 && rest_.size() <= 9 &&
      std::all_of(rest_.begin(), rest_.end(), [](char c) { return isDigit(c) && c != '0'; });
}

string_view Fields::take() {
  std::size_t end = 1;
  if (!digitsRunTogether_) {
    const std::size_t closingQuote = isQuote(rest_.front()) ? rest_.find(rest_.front(), 1) : 0;
    end = closingQuote == string_view::npos ? 0 : closingQuote;
    while (end < rest_.size() && !isSeparator(rest_[end])) ++end;
  }
  const string_view field = rest_.substr(0, end);
  rest_ = skipSpaces(rest_.substr(end));
  if (!rest_.empty() && isComma(rest_.front())) rest_ = skipSpaces(rest_.substr(1));
  return withoutQuotes(field);
}

bool Fields::looksLikeTitle() const {
  bool hasWords = false;
  for (Fields fields = *this; !fields.empty();) {
    string_view field = fields.take();
    if (!field.empty() && field.front() == '+') field.remove_prefix(1);
    if (!field.empty() && isDigit(field.front())) return false;
    while (!hasWords && !field.empty()) hasWords = isLetter(takeCharacter(field));
  }
  return hasWords;
}

}  // namespace cli

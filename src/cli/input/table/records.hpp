// Text to records, as RFC 4180 says: double quotes may hide separators, "" and line breaks.
#pragma once

#include <string>
#include <vector>

#include "cli/input/fields.hpp"
#include "cli/input/folding.hpp"
#include "cli/input/row.hpp"

namespace cli {

constexpr std::size_t kMostColumns = 100'000;
constexpr string_view kSpaces = " ";  // as a separator: one or more

// Returns the size of the text if the quote is not closed.
inline std::size_t findClosingQuote(string_view text, std::size_t opening) {
  std::size_t place = text.find('"', opening + 1);
  while (place != kNone && place + 1 < text.size() && text[place + 1] == '"')
    place = text.find('"', place + 2);
  return std::min(place, text.size());
}

// Only a quote after a space or a separator opens: 5" is five inches.
inline std::size_t findOpeningQuote(string_view text, std::size_t from) {
  constexpr string_view kLastBytesOfSeparators = " \t;,\x8C";
  std::size_t place = text.find('"', from);
  while (place != kNone && place > 0 && kLastBytesOfSeparators.find(text[place - 1]) == kNone) {
    place = text.find('"', place + 1);
  }
  return std::min(place, text.size());
}

inline string_view separatorOf(string_view text) {
  constexpr string_view kBestFirst[] = {"\t", ";", ",", "，", kSpaces};
  const string_view* best = std::end(kBestFirst) - 1;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t opening = findOpeningQuote(text, start);
    const string_view outside = text.substr(start, opening - start);
    best = std::find_if(kBestFirst, best, [&](string_view s) { return outside.find(s) != kNone; });
    start = findClosingQuote(text, opening) + 1;
  }
  return *best;
}

inline std::size_t findSeparator(string_view text, string_view separator, std::size_t from) {
  if (separator.size() == 1) return findNear(text, separator[0], from);  // quicker
  return std::min(text.find(separator, from), text.size());
}

// In a table, #1,5,5 is a row.
inline bool isCommentInTable(string_view line, string_view separator) {
  string_view rest = separator == "\t" ? line : skipSpaces(line);
  if (!takePrefix(rest, "#") && !takePrefix(rest, "＃")) return false;
  return takePrefix(rest, " ") ||
         (rest.find(separator) == kNone && !isErrorValueAt(skipSpaces(line), 0));
}

inline bool meansEmpty(string_view entry) {
  return entry == "NA" || entry == "NaN" || entry == "nan" || entry == "NULL" || entry == "None" ||
         entry == "-";
}

// Its entries are folded to ASCII, and have lost their quotes and the spaces around them.
class Record {
 public:
  Record() = default;
  Record(string_view text, string_view separator) { split(text, separator); }

  // It stops one column past the limit.
  void split(string_view text, string_view separator) {
    std::string folded;
    if (separator == kSpaces) text = trimmed(foldToAscii(text, folded));  // spaces of any width
    if (entries_.size() <= text.size()) entries_.resize(text.size() + 1);
    starts_.assign(1, 0);
    width_ = 0;
    hasSpaceAfterSeparator_ = endsInsideQuotes_ = false;
    for (;; text.remove_prefix(separator.size())) {
      takeEntry(text, separator);
      if (text.empty() || size() > kMostColumns) return;
    }
  }

  std::size_t size() const { return starts_.size() - 1; }
  std::size_t width() const { return width_; }  // without the empty entries at the end
  bool endsInsideQuotes() const { return endsInsideQuotes_; }
  bool hasSpaceAfterSeparator() const { return hasSpaceAfterSeparator_; }

  // Past the end, all entries are empty.
  string_view operator[](std::size_t column) const { return joined(column, column); }

  // The entries of these columns, with commas between them.
  string_view joined(std::size_t first, std::size_t last) const {
    if (first >= width_) return {};
    return {&entries_[starts_[first]],
            starts_[std::min(last, width_ - 1) + 1] - starts_[first] - 1};
  }

  // Joins the next `count` entries to this one, with commas. The last of them must not be empty.
  void merge(std::size_t column, std::size_t count) {
    const auto next = starts_.begin() + static_cast<std::ptrdiff_t>(column + 1);
    starts_.erase(next, next + static_cast<std::ptrdiff_t>(count));
    width_ -= count;
  }

 private:
  void takeEntry(string_view& text, string_view separator) {
    // By far the commonest entry is a few digits, or none.
    char* const start = &entries_[starts_.back()];
    std::size_t length = 0;
    for (; length < text.size() && isDigit(text[length]); ++length) start[length] = text[length];
    if (length == text.size() ||
        (separator.size() == 1 && text[length] == separator[0] && separator[0] != ' ')) {
      text.remove_prefix(length);
    } else {
      length = takeOtherEntry(text, separator, start);
    }
    if (length > 0) width_ = starts_.size();
    start[length] = ',';
    starts_.push_back(starts_.back() + length + 1);
  }

  // Writes it to `out`, and returns its length.
  std::size_t takeOtherEntry(string_view& text, string_view separator, char* out) {
    if (size() > 0 && text[0] == ' ') hasSpaceAfterSeparator_ = true;
    while (!text.empty() && text[0] == ' ') text.remove_prefix(1);
    const bool opensQuote = !text.empty() && text[0] == '"';
    const std::size_t closingQuote = opensQuote ? findClosingQuote(text, 0) : 0;
    endsInsideQuotes_ = opensQuote && closingQuote == text.size();
    const std::size_t end = findSeparator(text, separator, closingQuote);
    string_view entry = trimmed(text.substr(0, end));
    text.remove_prefix(end);

    const bool isQuoted = opensQuote && closingQuote + 1 == entry.size();
    entry = trimmed(foldToAscii(isQuoted ? entry.substr(1, closingQuote - 1) : entry, folded_));
    if (meansEmpty(entry)) return 0;
    std::size_t length = 0;
    for (std::size_t pair = 0; isQuoted && (pair = entry.find("\"\"")) != kNone;) {
      length += entry.copy(out + length, pair + 1);
      entry.remove_prefix(pair + 2);
    }
    return length + entry.copy(out + length, entry.size());
  }

  std::string entries_;  // each with a comma after it; together they are no longer than the text
  std::vector<std::size_t> starts_;
  std::size_t width_ = 0;
  bool endsInsideQuotes_ = false;
  bool hasSpaceAfterSeparator_ = false;
  std::string folded_;  // It only saves an allocation for each entry.
};

inline bool goesOnInTable(string_view line, string_view separator) {
  return !isCommentInTable(line, separator) && Record(line, separator).endsInsideQuotes();
}

inline Row tooManyColumns(LineNumber line) {
  return {Row::Kind::PastLimit, line, "the row has more than 100,000 columns"};
}

}  // namespace cli

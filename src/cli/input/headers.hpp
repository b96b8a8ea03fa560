// A line before a file's first game, read as a title or a header.
#pragma once

#include <strings.h>

#include "cli/input/alike_headings.hpp"
#include "cli/input/cells.hpp"
#include "cli/input/columns.hpp"
#include "cli/input/numbered_headings.hpp"

namespace cli {

inline bool startsWithLetter(string_view heading) {
  if (heading.size() > 1 && isQuote(heading.front())) heading.remove_prefix(1);
  return !heading.empty() && isLetter(takeCharacter(heading));
}

// Whether there are words, and no field starts with a digit.
inline bool looksLikeTitle(string_view line) {
  bool hasWords = false;
  for (Fields fields(line); !fields.empty();) {
    string_view field = fields.take();
    takeMark(field, '+');
    if (!field.empty() && (isDigit(field.front()) || isErrorValueAt(field, 0))) return false;
    while (!hasWords && !field.empty()) hasWords = isLetter(takeCharacter(field));
  }
  return hasWords;
}

inline bool isOneOf(string_view heading, std::initializer_list<string_view> names) {
  return std::any_of(names.begin(), names.end(), [&](string_view name) {
    return heading.size() == name.size() &&
           strncasecmp(heading.data(), name.data(), name.size()) == 0;
  });
}

// As in "Game ID", "game_no" or "Match#".
inline bool namesGameNumber(string_view heading) {
  for (const string_view word : {"game", "match"}) {
    if (!isOneOf(heading.substr(0, word.size()), {word})) continue;
    string_view rest = heading.substr(word.size());
    if (isOneOf(rest.substr(0, 1), {" ", "_", "-"})) rest.remove_prefix(1);
    return isOneOf(rest, {"#", "id", "no", "no.", "num", "number", "index"});
  }
  return false;
}

// As Excel's plain CSV saves them. Letter case means nothing in such bytes.
inline bool isNumberInBig5OrGbk(string_view heading) {
  return heading == "\xBD\x73\xB8\xB9" || heading == "\xB1\xE0\xBA\xC5";  // 編號, 编号
}

// No title and no move may have such a name, or a file would lose its first column.
inline bool namesLabels(string_view heading) {
  return heading.empty() || namesGameNumber(heading) || isNumberInBig5OrGbk(heading) ||
         isOneOf(heading, {"#", "id", "game", "no", "no.", "index", "編號", "编号", "Unnamed: 0"});
}

// All that the rows below need to know of a header.
struct Header {
  std::string text;  // for the notes, which quote it
  char separator = 0;
  int columns = 0;
  bool firstNamesLabels = false;
  bool firstMayNumberRounds = false;  // as on a score sheet
  Runs runs;
  AlikeHeadings alike;

  // Headings that take turns count as numbered ones.
  bool hasEarlyRun() const { return alike.startOfTurns || runs.longestEarly; }
  bool hasLongRun() const { return alike.startOfTurns || !runs.longOnes.empty(); }

  // How many columns are labels, in a row that does not itself show where its moves start.
  int usualLabels() const {
    return alike.startOfTurns.value_or(runs.longestEarly.value_or(firstNamesLabels ? 1 : 0));
  }

  // The same, or more if a long run stands further right.
  int likelyLabels() const {
    return std::max(usualLabels(), runs.longOnes.empty() ? 0 : runs.longOnes.front());
  }
};

// The kinds of heading in a line, which decide whether it is a header.
class HeadingCounts {
 public:
  explicit HeadingCounts(Columns headings) {
    for (; !headings.atEnd; ++columns_) add(contentOf(headings.take()));
  }

  int columns() const { return columns_; }
  string_view first() const { return first_; }

  bool makeAHeader(bool looksLikeTitle) const {
    // One heading among empty ones is a title, but ",moves" is the header of one column.
    const bool isWide = filled_ > 1 || (filled_ == 1 && first_.empty() && columns_ == 2);
    const bool areAllWords = words_ == filled_ && words_ > 1;
    const bool countFromZero = areWordsAndCounting() && counting_.first == 0 &&
                               counting_.column > 0 &&
                               (counting_.length > 1 || namesLabels(first_));
    // In Big5 and GBK, the other headings may show no letter.
    return isWide &&
           (looksLikeTitle || areAllWords || countFromZero || isNumberInBig5OrGbk(first_));
  }

  // As in "Game ID,A17". But pandas heads a column 0, and "Cell(1-9)" is more than one word.
  bool areANameAndItsValue() const {
    return filled_ == 2 && namesGameNumber(first_) && lastFilled_ != "0" &&
           lastFilled_.find_first_of(" (") == kNone &&
           std::any_of(lastFilled_.begin(), lastFilled_.end(), isDigit);
  }

  // For a line that is no header: 0,1,2 or id,1,2 or 1,2,...,9.
  bool mayMakeAHeader(int cellCount) const {
    if (!areWordsAndCounting() || counting_.length < 2 || counting_.first > 1) return false;
    if (counting_.first == 0) return counting_.length >= 3;
    return counting_.column > 0 || counting_.length >= std::min(cellCount, 9);
  }

 private:
  void add(string_view heading) {
    if (columns_ == 0) first_ = heading;
    if (heading.empty()) return;
    lastFilled_ = heading;
    ++filled_;
    if (startsWithLetter(heading) || namesLabels(heading)) ++words_;
    const int number = wholeNumber(heading);
    if (number < 0) return;
    if (counting_.length == 0) counting_ = {columns_, number, 0};
    if (number == counting_.first + counting_.length) ++counting_.length;
  }

  bool areWordsAndCounting() const { return words_ + counting_.length == filled_; }

  // Headings that are bare numbers and go up by one.
  struct Counting {
    int column = 0;
    int first = -1;
    int length = 0;
  };

  string_view first_;
  string_view lastFilled_;
  int columns_ = 0;
  int filled_ = 0;  // the columns that are not empty
  int words_ = 0;   // those that start with a letter, or are names for labels
  Counting counting_;
};

// What a line is, if it stands before the first game.
struct OpeningLine {
  enum class Kind { Moves, MovesOrHeader, Title, Header };

  Kind kind = Kind::Moves;
  Header header;  // only for MovesOrHeader and Header

  bool isSkipped() const { return kind == Kind::Title || kind == Kind::Header; }
};

inline char firstSeparatorIn(string_view line) {
  return std::min({'\t', ',', ';'}, [&](char first, char second) {
    return endOfColumn(skipSpaces(line), first) < endOfColumn(skipSpaces(line), second);
  });
}

// For a line without its comment.
inline OpeningLine readHeadings(string_view line, bool looksLikeTitle, int cellCount) {
  const Columns headings{line, firstSeparatorIn(line)};
  const HeadingCounts counts(headings);
  const bool isHeader = counts.makeAHeader(looksLikeTitle);
  if (!isHeader && looksLikeTitle) return {OpeningLine::Kind::Title, {}};
  if (!isHeader && !counts.mayMakeAHeader(cellCount)) return {};
  const bool firstNamesLabels = namesLabels(counts.first()) && !counts.areANameAndItsValue();
  return {isHeader ? OpeningLine::Kind::Header : OpeningLine::Kind::MovesOrHeader,
          {std::string(line), headings.separator, counts.columns(), firstNamesLabels,
           isOneOf(counts.first(), {"#", "no", "no."}), findRuns(headings),
           compareHeadings(headings, cellCount)}};
}

// A first heading of # starts no comment.
inline std::size_t lengthOfHashHeading(string_view line) {
  for (const string_view hash : {"#,", "#;", "\"#\"", "'#'"}) {
    if (line.substr(0, hash.size()) == hash) return hash.size();
  }
  return 0;
}

[[gnu::cold]] inline OpeningLine readOpeningLine(string_view line, int cellCount) {
  line = unwrapped(line);
  // Numbered headings rule a comment out, in "Round #,Move #1,Move #2" and after # and a tab.
  if (startsWithLetter(line) && line.find('#') != kNone) {
    OpeningLine whole = readHeadings(line, false, cellCount);
    const bool hasRun = whole.header.hasEarlyRun() || whole.header.hasLongRun();
    if (whole.isSkipped() && hasRun && whole.header.likelyLabels() > 0) return whole;
  } else if (line.substr(0, 2) == "#\t") {
    OpeningLine whole = readHeadings(line, looksLikeTitle(line.substr(2)), cellCount);
    if (whole.header.hasLongRun()) return whole;
  }
  // The # of "Game #" starts no comment.
  const string_view first = Columns{line, firstSeparatorIn(line)}.take();
  if (first.find('#') != kNone && namesGameNumber(contentOf(first))) {
    return readHeadings(withoutComment(line, first.size()), looksLikeTitle(line), cellCount);
  }
  const std::size_t hashHeading = lengthOfHashHeading(line);
  return readHeadings(unwrapped(withoutComment(line, hashHeading)),
                      looksLikeTitle(line.substr(hashHeading)), cellCount);
}

}  // namespace cli

// A line before a file's first game, read as a header.
#pragma once

#include "cli/input/cells.hpp"
#include "cli/input/table/column_contents.hpp"
#include "cli/input/table/header.hpp"
#include "cli/input/titles.hpp"

namespace cli {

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
    // In Big5 and GBK, the other headings may show no letter. After "Game #" they may be digits.
    const bool firstIsEnough =
        isNumberInBig5OrGbk(first_) || (namesGameNumber(first_) && first_.back() == '#');
    return isWide && (looksLikeTitle || areAllWords || countFromZero || firstIsEnough);
  }

  // As in "Game ID,A17". But pandas heads a column 0, and "Cell(1-9)" is more than one word.
  bool areANameAndItsValue() const {
    return filled_ == 2 && namesGameNumber(first_) && lastFilled_ != "0" &&
           lastFilled_.find_first_of(" (") == kNone && hasDigit(lastFilled_);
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
    if (startsWithLetter(heading) || startsWithComment(heading) || namesLabels(heading)) ++words_;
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
  int words_ = 0;   // those that start with a letter or a #, or are names for labels
  Counting counting_;
};

// What a line is, if it stands before the first game.
struct OpeningLine {
  enum class Kind { NoHeader, MovesOrHeader, Header };

  Kind kind = Kind::NoHeader;
  Header header;                 // only for MovesOrHeader and Header
  bool startsWithLabel = false;  // for MovesOrHeader: as id,1,2 does

  bool isHeader() const { return kind == Kind::Header; }
};

// For a line without its comment.
inline OpeningLine readHeadings(string_view line, bool looksLikeTitle, int cellCount) {
  const Columns headings = headingsOf(line, firstSeparatorIn(line));
  const HeadingCounts counts(headings);
  const bool isHeader = counts.makeAHeader(looksLikeTitle);
  if (!isHeader && !counts.mayMakeAHeader(cellCount)) return {};
  const bool firstNamesLabels = namesLabels(counts.first()) && !counts.areANameAndItsValue();
  return {isHeader ? OpeningLine::Kind::Header : OpeningLine::Kind::MovesOrHeader,
          {std::string(line), headings.separator, counts.columns(), firstNamesLabels,
           isOneOf(counts.first(), {"#", "no", "no."}), findRuns(headings),
           compareHeadings(headings, cellCount), findColumnsHeadedMoves(headings)},
          wholeNumber(counts.first()) < 0};
}

// In a header, only a # with a space on each side starts a comment, and not inside quotes.
inline string_view withoutCommentOfHeader(string_view line) {
  bool isInQuotes = false;
  for (std::size_t place = 0; place < line.size(); ++place) {
    if (line[place] == '"') isInQuotes = !isInQuotes;
    if (!isInQuotes && line.substr(place, 3) == " # ") return line.substr(0, place);
  }
  return line;
}

// Reads the line as any other, in which the first # starts a comment.
inline OpeningLine readUpToHash(string_view line, int cellCount) {
  const bool hasOnlyWords = looksLikeTitle(line.substr(lengthOfHashHeading(line)));
  return readHeadings(beforeComment(line), hasOnlyWords, cellCount);
}

[[gnu::cold]] inline OpeningLine readOpeningLine(string_view line, int cellCount) {
  line = unwrapped(line);
  const string_view headings = unwrapped(withoutCommentOfHeader(line));
  if (line.substr(0, 2) == "#\t") {
    OpeningLine opening = readHeadings(headings, looksLikeTitle(line.substr(2)), cellCount);
    return opening.header.hasFiveNumberedHeadings() ? opening : OpeningLine{};
  }
  if (startsWithComment(line) && lengthOfHashHeading(line) == 0) return {};

  OpeningLine upToHash = readUpToHash(line, cellCount);
  if (headings.find('#') == kNone) return upToHash;
  OpeningLine whole = readHeadings(headings, upToHash.isHeader(), cellCount);
  // In "Round,X,O,X,O,X #old", the comment must not hide the fifth heading that takes turns.
  const bool keepsLabels = whole.header.likelyLabels() >= upToHash.header.likelyLabels();
  return whole.isHeader() && keepsLabels ? whole : upToHash;
}

// As numpy's savetxt writes a header. It stays a comment, as stored files rely on that.
inline bool isHeaderInComment(string_view line, int cellCount) {
  line = skipSpaces(unwrapped(line));
  if (!startsWithComment(line)) return false;
  const OpeningLine opening = readOpeningLine(line.substr(1), cellCount);
  return opening.isHeader() && opening.header.likelyLabels() > 0 &&
         opening.header.hasFiveNumberedHeadings();
}

// Below a header with labels, a line of words is a subtitle, unless it has labels or is wider.
inline bool isSubtitle(const Header& line, const Header& above) {
  if (line.columns > above.columns) return false;
  if (line.likelyLabels() == 0) {
    // The title "Games, moves" must not push out the header "Round;moves".
    return above.likelyLabels() > 0 || (above.firstHeadedMoves() > 0 && !line.firstHeadedMoves());
  }
  // The words in "Ann,NA,NA,NA" take turns too.
  const bool hasOnlyTurns = line.labelsWithoutTurns() == 0 && line.runs.longOnes.empty();
  return hasOnlyTurns && above.hasFiveNumberedHeadings();
}

}  // namespace cli

// Keeps a file's opening lines up to its first row, and then finds the header among them.
#pragma once

#include <list>
#include <map>
#include <optional>

#include "cli/input/table/header.hpp"
#include "cli/input/titles.hpp"

namespace cli {

struct OpeningLine {
  enum class Kind { Blank, Comment, Title, LineOfHeadings, Other };

  std::string text;
  LineNumber number;
  Kind kind;              // Headings that are a title too are a Title.
  string_view separator;  // only if it may be the header

  bool mayBeHeader() const { return !separator.empty(); }
  bool isSureToBeSkipped() const {
    return !mayBeHeader() && (kind == Kind::Comment || kind == Kind::Title);
  }
};

// How a file is to be read. Without a header, it is plain lines.
struct Start {
  std::optional<Header> header;
  std::optional<ColumnRange> columns;  // if they are known already
  std::list<OpeningLine> lines;        // those that have waited
};

class Opening {
 public:
  Opening(int cellCount, std::optional<ColumnRange> columns, Rows& rows)
      : cellCount_(cellCount), columns_(columns), rows_(rows) {}

  // A line of headings may, and so may a row below one. A plain line is answered at once.
  [[gnu::cold]] bool goesOnInNextLine(string_view line) const {
    const string_view above = separatorAbove();
    if (!above.empty() && goesOnInTable(line, above)) return true;
    const string_view own = separatorOf(line);
    return own != kSpaces && !isComment(line) && goesOnInTable(line, own) &&
           readLineOfHeadings(line, false, cellCount_);
  }

  // Returns a Start at the first row.
  [[gnu::cold]] std::optional<Start> add(string_view text, LineNumber number) {
    const auto headings = readLineOfHeadings(text, !separatorAbove().empty(), cellCount_);
    const bool isCandidate = headings && mayBeHeader(*headings);
    if (isCandidate && headings->headings.size() > kMostColumns) {
      rows_.push_back(tooManyColumns(number));
      return {};
    }
    const Kind kind = kindOf(text, headings);
    if (kind == Kind::Blank) return {};

    lines_.push_back({std::string(text), number, kind, isCandidate ? headings->separator : ""});
    bytes_ += text.size();
    while (!lines_.empty() && (lines_.front().isSureToBeSkipped() || isFull())) skipFirstLine();
    return kind == Kind::Other ? std::optional(start()) : std::nullopt;
  }

  // The last line is the first row, or stands in for it at the end of the file.
  [[gnu::cold]] Start start() {
    std::optional<Header> header = findHeader();
    return header ? startTable(std::move(*header)) : startWithoutHeader();
  }

 private:
  using Kind = OpeningLine::Kind;
  static constexpr std::size_t kMostLinesAboveRow = 100;

  // That of the last line that may be the header, if there is one.
  string_view separatorAbove() const {
    for (auto line = lines_.rbegin(); line != lines_.rend(); ++line) {
      if (line->mayBeHeader()) return line->separator;
    }
    return {};
  }

  bool isFull() const {
    return lines_.size() - 1 > kMostLinesAboveRow ||
           bytes_ - lines_.back().text.size() > kLongestLine;
  }

  Kind kindOf(string_view text, const std::optional<Header>& headings) const {
    if (isRow(text, headings)) return Kind::Other;
    std::string storage;
    const string_view folded = foldToAscii(text, storage);
    if (isTitle(folded, cellCount_)) return Kind::Title;
    if (headings && !headings->isComment) return Kind::LineOfHeadings;
    if (!Fields(folded).empty()) return Kind::Other;
    return folded.find('#') == kNone ? Kind::Blank : Kind::Comment;
  }

  // In a table with commas, #1,5,5 is no comment, Game #1,5,5 no title, and a;b,5,5 no headings.
  bool isRow(string_view text, const std::optional<Header>& headings) const {
    string_view separator = separatorAbove();
    if (separator.empty()) separator = columns_ ? separatorOf(text) : kSpaces;
    if (separator == kSpaces || isCommentInTable(text, separator)) return false;
    if (headings && headings->separator == separator) return false;
    const Record row(text, separator);
    return row.size() > 1 && hasColumnThatStartsWithMove(row, cellCount_);
  }

  void noteSkipped(const OpeningLine& line) {
    if (line.kind == Kind::Comment) return;
    rows_.push_back({Row::Kind::Note, line.number,
                     "skipped " + quote(line.text) + " as a title, which leaves no column out"});
  }

  void skipFirstLine() {
    noteSkipped(lines_.front());
    bytes_ -= lines_.front().text.size();
    lines_.pop_front();
  }

  // Comments and sentences come last. Then the one that fills the most columns wins.
  std::optional<Header> findHeader() const {
    std::map<string_view, FirstRow> rowBySeparator;
    std::optional<Header> best;
    std::pair<bool, std::size_t> bestRank;
    for (const OpeningLine& line : lines_) {
      if (!line.mayBeHeader() || &line == &lines_.back()) continue;
      Header header = readLineOfHeadings(line.text, false, cellCount_).value();
      header.number = line.number;
      const FirstRow& row =
          rowBySeparator.try_emplace(header.separator, lines_.back().text, header.separator)
              .first->second;
      addHeadingOfRowNames(header, row, cellCount_);
      const std::pair rank(!header.isComment && !isSentence(header, row), header.filledColumns());
      if (fitsFirstRow(header, row) && (!best || rank > bestRank)) {
        best = std::move(header);
        bestRank = rank;
      }
    }
    return best;
  }

  Start startTable(Header header) {
    while (lines_.front().number < header.number) skipFirstLine();
    lines_.pop_front();
    Start start{std::move(header), columns_, {}};
    for (OpeningLine& line : lines_) {
      if (line.kind != Kind::Other && Record(line.text, start.header->separator).size() == 1) {
        noteSkipped(line);
      } else {
        start.lines.push_back(std::move(line));
      }
    }
    return start;
  }

  Start startWithoutHeader() {
    Start start{{}, columns_, {}};
    for (OpeningLine& line : lines_) {
      if (mayBeGame(line)) {
        start.lines.push_back(std::move(line));
      } else {
        noteSkipped(line);
      }
    }
    if (start.lines.empty()) return start;
    const OpeningLine& first = start.lines.front();
    const string_view text = withoutCommentOnMoves(first.text);
    const string_view separator = separatorOf(text);
    if (!columns_ && !startsWithComment(text)) {
      start.columns = findGameAfterLabels(Record(text, separator), cellCount_);
    }
    if (start.columns) start.header = Header{first.number, separator};
    return start;
  }

  // "0 3 1 4 2,X" is a game with a mistake. A header without rows is an input without a game.
  bool mayBeGame(const OpeningLine& line) const {
    if (line.kind != Kind::LineOfHeadings) return line.kind == Kind::Other;
    if (&line != &lines_.back()) return hasMoreDigitsThanLetters(line.text);
    return !line.mayBeHeader() || isDigit(line.text[0]);
  }

  int cellCount_;
  std::optional<ColumnRange> columns_;
  Rows& rows_;
  std::list<OpeningLine> lines_;
  std::size_t bytes_ = 0;  // in those lines
};

}  // namespace cli

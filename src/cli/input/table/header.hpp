// Whether a line is a line of headings, and whether it may be the header of the first row.
#pragma once

#include <optional>

#include "cli/input/table/headings.hpp"
#include "cli/input/table/records.hpp"

namespace cli {

// A table without a header has one too, with no headings.
struct Header {
  LineNumber number = 0;
  string_view separator;
  Headings headings = {};
  std::vector<Run> runs = {};
  bool isComment = false;
  bool hasSpaceAfterSeparator = false;
  bool lacksFirstHeading = false;  // in the file, where R writes none above its row names

  std::vector<std::size_t> columnsHeaded(std::initializer_list<string_view> names) const {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < headings.size(); ++column) {
      if (headings[column].is(names)) columns.push_back(column);
    }
    return columns;
  }

  std::size_t filledColumns() const { return headings.size() - columnsHeaded({""}).size(); }

  // For messages: "column 2 ('moves')", or "columns 2-6 (from 'm1')".
  std::string describe(ColumnRange columns) const {
    std::string place = (columns.isOneColumn() ? "column " : "columns ") + columns.text();
    if (columns.first >= headings.size()) return place;
    return place + (columns.isOneColumn() ? " (" : " (from ") +
           quote(headings[columns.first].text) + ")";
  }
};

// Numbers that count up are headings: 0,1,2 or ,0 or Game,1,2,...,9. Returns their columns.
inline std::optional<ColumnRange> findCountingHeadings(const Record& line, int cellCount) {
  std::size_t first = 0;
  while (first < line.width() && line[first] != "0" && line[first] != "1") ++first;
  if (first == line.width()) return {};
  std::size_t last = first;
  while (wholeNumber(line[last + 1]) == wholeNumber(line[last]) + 1) ++last;
  const bool numbersAllCells = first > 0 && wholeNumber(line[last]) >= cellCount;
  const bool countsFromZero = line[first] == "0" && (last > first || line[0].empty());
  return numbersAllCells || countsFromZero ? std::optional(ColumnRange{first, last}) : std::nullopt;
}

// A comment after a plain line's moves adds no columns. After a word, # may be part of a label.
inline string_view withoutCommentOnMoves(string_view line) {
  const string_view start = line.substr(0, line.find(" # "));
  return start.size() < line.size() && !hasLetter(start) ? start : line;
}

// The e of 1e+01 is no letter, and bytes that are not UTF-8 may be letters in Big5.
inline bool hasWord(string_view line, string_view separator) {
  Fields fields(line);
  while (!fields.empty() && wholeNumber(fields.take()) >= 0) {
    if (fields.empty()) return false;
  }
  return hasLetter(line) || (separator != kSpaces && !utf8::is_valid(line.begin(), line.end()));
}

inline bool hasColumnThatStartsWithMove(const Record& line, int cellCount,
                                        std::optional<ColumnRange> except = {}) {
  for (std::size_t column = 0; column < line.width(); ++column) {
    if (except && column == except->first) {
      column = except->last;
    } else if (startsWithMove(line[column], cellCount)) {
      return true;
    }
  }
  return false;
}

// For a folded line. A # before a tab, comma or semicolon is a heading.
inline bool isComment(string_view line) {
  return startsWithComment(line) && skipSpaces(line).substr(1, 1).find_first_of("\t,;") != 0;
}

// The headings may stand in a comment.
inline std::optional<Header> readLineOfHeadings(string_view text, bool isBelowHeadings,
                                                int cellCount) {
  Header header;
  std::string storage;
  const string_view folded = foldToAscii(text, storage);
  if (startsWithMove(folded, cellCount)) return {};
  header.isComment = isComment(folded);
  text = header.isComment ? skipSpaces(folded).substr(1) : withoutCommentOnMoves(text);
  header.separator = separatorOf(text);
  const Record line(text, header.separator);

  // Below other headings, 0,1,2 is pandas' first row. With spaces, it is a game that counts from 0.
  const auto counting =
      isBelowHeadings && line[0] == "0" ? std::nullopt : findCountingHeadings(line, cellCount);
  if (line.size() < 2 || hasColumnThatStartsWithMove(line, cellCount, counting)) return {};
  if (!hasWord(folded, header.separator) && !(counting && header.separator != kSpaces)) return {};

  for (std::size_t column = 0; column < line.size(); ++column) {
    header.headings.push_back(readHeading(line[column]));
  }
  header.runs = findRuns(header.headings, cellCount);
  header.hasSpaceAfterSeparator = line.hasSpaceAfterSeparator();
  return header;
}

// What can be seen before the first row is known.
inline bool mayBeHeader(const Header& line) {
  if (line.separator == kSpaces) return !line.runs.empty();
  if (line.isComment) return !line.runs.empty() || !line.columnsHeaded({"moves"}).empty();
  return line.filledColumns() >= 2 || (line.headings.size() == 2 && line.headings[0].text.empty());
}

// It is split at the separator of the line that may be its header.
struct FirstRow {
  FirstRow(string_view line, string_view separator) : text(line), record(line, separator) {}

  string_view text;
  Record record;
};

inline void addHeadingOfRowNames(Header& line, const FirstRow& row, int cellCount) {
  if (row.text.substr(0, 3) != "\"1\"" || row.record.size() != line.headings.size() + 1) return;
  line.headings.insert(line.headings.begin(), Heading{});
  line.runs = findRuns(line.headings, cellCount);
  line.lacksFirstHeading = true;
}

// As "Results, spring" is.
inline bool isSentence(const Header& line, const FirstRow& row) {
  return line.hasSpaceAfterSeparator && line.columnsHeaded({"moves"}).empty() &&
         (!row.record.hasSpaceAfterSeparator() || isOpeningBracket(skipSpaces(row.text).front()));
}

// As move1,move2 has, which says nothing of the columns that it does not reach.
inline bool hasOnlyAlikeHeadings(const Header& line) {
  const Heading& first = line.headings.front();
  return !first.is({"", "#"}) &&
         std::all_of(line.headings.begin(), line.headings.end(), [&](const Heading& heading) {
           return heading.text.empty() || heading.letters == first.letters;
         });
}

inline bool showsMovesAfterLabel(const Header& line) {
  for (const Run& run : line.runs) {
    if (run.columns.first > 0 && (run.isNamed || !line.isComment)) return true;
  }
  const std::vector<std::size_t> headedMoves = line.columnsHeaded({"moves"});
  return line.separator != kSpaces && !headedMoves.empty() && headedMoves.back() > 0;
}

// For a line that mayBeHeader.
inline bool fitsFirstRow(const Header& line, const FirstRow& row) {
  if (row.record.size() < 2) return false;
  const bool isRowWider = row.record.width() > line.headings.size();
  if (line.isComment || line.separator == kSpaces) return !isRowWider && showsMovesAfterLabel(line);
  return !isRowWider || !(hasOnlyAlikeHeadings(line) || isSentence(line, row));
}

// Without a header, a first row such as Ann,Bo,1 4 2 5 3 shows where the games are.
inline std::optional<ColumnRange> findGameAfterLabels(const Record& row, int cellCount) {
  if (isOneMove(row[0], cellCount) && isOneMove(row[1], cellCount)) return {};
  std::size_t first = 0;  // An indent, a bracket or a quote is no label.
  while (first < row.width() && row[first].find_first_not_of("[({'\"") == kNone) ++first;
  Fields label = fieldsOfEntry(row[first], cellCount);
  const bool isFirstAMove = !label.isBareOrHyphenated() && takeMove(label, cellCount);
  if (isFirstAMove && takeMove(label, cellCount)) return {};

  std::optional<ColumnRange> game;
  for (std::size_t column = first; column < row.width(); ++column) {
    if (!showsGame(row[column], cellCount)) continue;
    if (game || column == first || !showsLongGame(row[column], cellCount)) return {};
    game = {column, column};
  }
  return game;
}

}  // namespace cli

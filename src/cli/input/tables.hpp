// Where the moves start in the rows below a header, and which rows make one game.
#pragma once

#include <optional>
#include <set>

#include "cli/input/headers.hpp"

namespace cli {

constexpr int kShortestWin = 5;  // on 3 x 3

struct Row {
  string_view moves;
  int labels = 0;          // how many columns stand before the moves
  bool dropsRest = false;  // whether columns after them are left out too
  string_view label = {};  // those before the moves, with the last separator
  bool hasColumns = true;  // or else it is read as if there were no header
};

inline Row afterLabels(Columns columns, int labels) {
  const string_view line = columns.rest;
  for (int label = 0; label < labels && !columns.atEnd; ++label) columns.take();
  return {columns.rest, labels, false, line.substr(0, line.size() - columns.rest.size())};
}

// A short run in the first column may be the players, as in p1,p2,moves.
inline bool numberedHeadingsDecide(const Header& header) {
  return header.runStart > 0 || header.runLength >= kShortestWin;
}

// pandas leaves a list unquoted where the separator is no comma. Several lists may be coordinates.
inline bool isOnlyList(string_view column, string_view rest) {
  return withoutBrackets(column).size() + 2 == column.size() && rest.find_first_of("[(") == kNone;
}

// Saves looking into each column of most rows.
inline bool mayJoinMoves(const Columns& line) {
  bool mayJoin = false;
  for (const char c : line.rest) {
    if (!isDigit(c) && c != line.separator) mayJoin = mayJoin || isQuote(c) || isSeparator(c);
  }
  return mayJoin;
}

inline std::optional<Row> gameInOneColumn(const Columns line, const Header& header, int cellCount) {
  if (!mayJoinMoves(line)) return {};
  Columns columns = line;
  for (int labels = 0, singleMoves = 0; !columns.atEnd && singleMoves < kShortestWin; ++labels) {
    const string_view column = trimmed(columns.take());
    const bool isQuoted = withoutQuotes(column).size() != column.size();
    Fields fields(column);
    const bool startsWithMove = !fields.empty() && readCell(fields.take(), cellCount) != 0;
    if (startsWithMove && !fields.empty() && readCell(fields.take(), cellCount) != 0) {
      Row row = afterLabels(line, labels);
      const bool isWholeGame = isQuoted || isOnlyList(column, columns.rest);
      row.dropsRest = isWholeGame && !columns.atEnd;
      if (isWholeGame) row.moves = row.moves.substr(0, row.moves.size() - columns.rest.size());
      return row;
    }
    if (startsWithMove && fields.empty()) ++singleMoves;
    const bool mayOpenComment = !isQuoted && labels >= header.labels() && fields.empty();
    if (mayOpenComment && fields.hasComment() && !startsWithLetter(column)) break;
  }
  return {};
}

[[gnu::cold]] inline std::string describeColumns(const Row& row) {
  if (row.labels == 0) {
    return row.dropsRest ? "the first column is the game, and later ones are left out"
                         : "every column below is read as a move; heading the first one 'id' "
                           "leaves it out";
  }
  return (row.labels == 1 ? "the first column labels the rows, and is left out"
                          : "the first " + std::to_string(row.labels) +
                                " columns label the rows, and are left out") +
         (row.dropsRest ? ", like those after the game" : "");
}

class Table {
 public:
  explicit Table(int cellCount) : cellCount_(cellCount) {}

  bool hasHeader() const { return header_.columns > 0; }
  bool isWholeGame(const Row& row) const { return row.hasColumns && header_.runLength > 0; }
  bool allowsShortcut() const {
    return !hasHeader() || (header_.labels() == 0 && described_.count({0, false}) != 0);
  }

  // After a header with labels, a line of words is a subtitle, unless it has labels or is wider.
  void offer(const Header& header) {
    const bool replaces =
        header_.labels() == 0 || header.labels() > 0 || header.columns > header_.columns;
    if (header.isHeader() && replaces) header_ = header;
  }

  Row read(string_view line) const {
    const Row whole{line, header_.labels(), false, {}, false};
    if (!hasHeader()) return whole;
    const Columns columns{withSeparator(line), header_.separator};
    if (columns.rest.empty()) return whole;

    const auto game = numberedHeadingsDecide(header_)
                          ? std::nullopt
                          : gameInOneColumn(columns, header_, cellCount_);
    Row row = game ? *game : afterLabels(columns, header_.labels());
    if (!game && row.labels == 0) row.moves = line;
    return row;
  }

  // True only for the first row whose moves stand where this one's do.
  bool addLayout(const Row& row) {
    if (row.dropsRest) described_.insert({row.labels, false});
    return described_.insert({row.labels, row.dropsRest}).second;
  }

 private:
  // Quotes may enclose the whole row, with its comment or without. It is empty if it has none.
  string_view withSeparator(string_view line) const {
    const auto hasOne = [&](string_view row) {
      return endOfColumn(row, header_.separator) != kNone;
    };
    if (hasOne(line)) return line;
    if (hasOne(unwrapped(line))) return unwrapped(line);
    line = unwrapped(withoutComment(line));
    return hasOne(line) ? line : string_view();
  }

  int cellCount_;
  Header header_;
  std::set<std::pair<int, bool>> described_;
};

// The labels of rows with one move each. They name games once one has repeated; until then they
// may just count the moves. An empty one repeats the last, as below a spreadsheet's merged cell.
class MoveLabels {
 public:
  enum class Step { SameGame, FirstRepeat, NewGame };

  Step add(string_view labelAndSeparator) {
    const string_view label = contentOf(labelAndSeparator.substr(0, labelAndSeparator.size() - 1));
    if (last_.empty() || !(label.empty() || label == last_)) {
      last_ = label;
      return nameGames_ ? Step::NewGame : Step::SameGame;
    }
    return std::exchange(nameGames_, true) ? Step::SameGame : Step::FirstRepeat;
  }

 private:
  std::string last_;
  bool nameGames_ = false;
};

}  // namespace cli

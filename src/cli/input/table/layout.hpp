// The header and the first rows to the columns that hold the moves, or to a refusal.
#pragma once

#include <optional>
#include <variant>

#include "cli/input/table/header.hpp"
#include "cli/input/table/move_rows.hpp"
#include "cli/input/table/sample.hpp"

namespace cli {

struct Layout {
  ColumnRange columns;
  std::optional<GameStarts> gameStarts = {};  // only with a row for each move
};

struct Refusal {
  std::string text;
};

using Choice = std::variant<Layout, Refusal>;

// What the headings say of the moves. One row is enough to confirm it.
class NamedColumns {
 public:
  NamedColumns(const Header& header, int cellCount)
      : cellCount_(cellCount), headedMoves_(header.columnsHeaded({"moves"})) {
    int named = 0;
    for (const Run& run : header.runs) {
      if (run.isNamed) run_ = ++named == 1 ? std::optional(run.columns) : std::nullopt;
    }
  }

  std::optional<ColumnRange> confirmedBy(const Record& row) const {
    for (const std::size_t column : headedMoves_) {
      if (isMoreThanACount(row[column], cellCount_)) return ColumnRange{column, column};
    }
    return run_ && isOneMove(row[run_->first], cellCount_) ? run_ : std::nullopt;
  }

  // A game that was written without quotes spreads from the only column headed "moves".
  void mergeSpreadGame(Record& row, std::size_t columnsOfHeader) const {
    if (headedMoves_.size() != 1 || row.size() <= columnsOfHeader) return;
    const std::size_t extra = row.size() - columnsOfHeader;
    for (std::size_t column = headedMoves_[0]; column <= headedMoves_[0] + extra; ++column) {
      if (countMoves(row[column], cellCount_) != 1) return;
    }
    row.merge(headedMoves_[0], extra);
  }

 private:
  int cellCount_;
  std::vector<std::size_t> headedMoves_;
  std::optional<ColumnRange> run_;  // the only named one
};

inline bool isColumnOfGames(const Sample& sample, std::size_t column, int cellCount) {
  bool hasGame = false;
  for (const NumberedRecord& row : sample) {
    if (hasLongNumberWithZero(row.record[column], cellCount)) return false;
    hasGame = hasGame || showsGame(row.record[column], cellCount);
  }
  return hasGame && holdsForMost(sample, column, [&](string_view entry) {
           return countMoves(entry, cellCount) > 0;
         });
}

inline std::vector<ColumnRange> findPlaces(const Header& header, const Sample& sample,
                                           int cellCount) {
  std::vector<ColumnRange> places;
  for (std::size_t column = 0; column < header.headings.size(); ++column) {
    if (isColumnOfGames(sample, column, cellCount)) places.push_back({column, column});
  }
  for (const Run& run : header.runs) {
    if (mostAreOneMove(sample, run.columns.first, cellCount)) places.push_back(run.columns);
  }
  return places;
}

inline Refusal refuseSeveralPlaces(const Header& header, const std::vector<ColumnRange>& places) {
  constexpr std::size_t kMostNamed = 20;
  std::string text = "the moves could be in " + counted(places.size(), "place") + "; choose one:";
  for (std::size_t i = 0; i < std::min(places.size(), kMostNamed); ++i) {
    text += (i == 0 ? " --columns " : ", --columns ") + places[i].text() + " for " +
            quote(header.headings[places[i].first].text);
  }
  return {text + (places.size() > kMostNamed ? ", ..." : "")};
}

inline Choice chooseLayout(const Header& header, const Sample& sample, int cellCount) {
  const std::vector<ColumnRange> places = findPlaces(header, sample, cellCount);
  if (places.size() == 1) return Layout{places[0]};
  if (places.size() > 1) return refuseSeveralPlaces(header, places);

  if (const auto column = findColumnOfSingleMoves(header, sample, cellCount)) {
    if (const auto turns = findTurnsOutOfOrder(header, sample)) {
      return Refusal{"the rows may be out of order, as a number falls in " +
                     header.describe({*turns, *turns}) + "; sort them by game, and then by turn"};
    }
    if (const auto starts = findGameStarts(header, sample, *column, cellCount)) {
      return Layout{{*column, *column}, starts};
    }
  }
  return Refusal{
      "found no moves below this header: no column of games, no headings such as m1,m2,m3, and "
      "no row for each move; name the columns, as in --columns 2 or --columns 2-6; for a row for "
      "each move, use the headings 'game' and 'cell'; if this line is a title, start it with '# '"};
}

}  // namespace cli

// A table with a row for each move: which column holds the move, and where each game starts.
#pragma once

#include <optional>

#include "cli/input/table/header.hpp"
#include "cli/input/table/sample.hpp"

namespace cli {

// With neither labels nor turns, the table is one game.
struct GameStarts {
  struct Label {
    std::size_t column;
    std::string last = {};
  };

  std::vector<Label> labels;
  std::optional<std::size_t> turns;
  int firstTurn = 0;

  // For each row in turn. An empty label repeats the one above.
  bool isAt(const Record& row) {
    bool starts = turns && wholeNumber(withoutDecimalComma(row[*turns])) == firstTurn;
    for (Label& label : labels) {
      if (label.column >= row.width()) break;
      if (row[label.column].empty() || row[label.column] == label.last) continue;
      label.last = row[label.column];
      starts = true;
    }
    return starts;
  }
};

inline bool countsTurns(const std::vector<int>& numbers) {
  if (numbers.empty() || numbers[0] > 1) return false;
  for (std::size_t i = 1; i < numbers.size(); ++i) {
    if (numbers[i] != numbers[i - 1] + 1 && numbers[i] != numbers[0]) return false;
  }
  return std::count(numbers.begin(), numbers.end(), numbers[0] + 2) > 0;
}

// As pandas' index or the rounds of a score sheet do: from 0 or 1, with at most two rows for each.
inline bool countsRowsOfOneGame(const std::vector<int>& numbers) {
  for (std::size_t i = 1; i < numbers.size(); ++i) {
    const bool isSecondRow =
        numbers[i] == numbers[i - 1] && (i < 2 || numbers[i] != numbers[i - 2]);
    if (numbers[i] != numbers[i - 1] + 1 && !isSecondRow) return false;
  }
  return !numbers.empty() && numbers[0] <= 1;
}

inline bool namesGame(const Heading& heading) {
  string_view rest = heading.letters;
  return heading.number < 0 && (takePrefix(rest, "game") || takePrefix(rest, "match")) &&
         isOneOf(rest, {"", "id", "no", "num", "number", "index"});
}

inline bool namesTurn(const Heading& heading) { return heading.is({"turn", "step", "ply"}); }

inline bool repeatsLabel(const Sample& sample, std::size_t column) {
  string_view last;
  for (const NumberedRecord& row : sample) {
    const string_view label = row.record[column];
    if (!last.empty() && (label.empty() || label == last)) return true;
    last = label;
  }
  return false;
}

inline std::optional<std::size_t> findColumnOfSingleMoves(const Header& header,
                                                          const Sample& sample, int cellCount) {
  std::optional<std::size_t> found;
  for (const std::size_t column : header.columnsHeaded(
           {"move", "moves", "cell", "position", "square", "action", "位置", "0"})) {
    if (!mostAreOneMove(sample, column, cellCount)) continue;
    if (countsTurns(numbersIn(sample, column))) continue;
    if (found) return {};
    found = column;
  }
  return found;
}

inline std::optional<GameStarts> findGameStarts(const Header& header, const Sample& sample,
                                                std::size_t columnOfMoves, int cellCount) {
  GameStarts starts;
  bool hasHeadingForGame = false;
  bool turnsGoBack = false;
  for (std::size_t column = 0; column < header.headings.size(); ++column) {
    const Heading& heading = header.headings[column];
    hasHeadingForGame = hasHeadingForGame || namesGame(heading);
    const bool mayBeLabels = header.headings.size() == 2 && heading.is({"id", ""});
    if ((namesGame(heading) || mayBeLabels) && repeatsLabel(sample, column)) {
      starts.labels.push_back({column});
      continue;
    }
    const std::vector<int> numbers = numbersIn(sample, column);
    if (starts.turns || namesGame(heading) || !countsTurns(numbers)) continue;
    turnsGoBack = !std::is_sorted(numbers.begin(), numbers.end());
    if (!turnsGoBack && !namesTurn(heading)) continue;  // It may number the rows.
    starts.turns = column;
    starts.firstTurn = numbers[0];
  }
  const bool isOneGame = !hasHeadingForGame && !header.headings[columnOfMoves].is({"moves"}) &&
                         sample.size() <= static_cast<std::size_t>(cellCount) &&
                         countsRowsOfOneGame(numbersIn(sample, 0));
  return !starts.labels.empty() || turnsGoBack || isOneGame ? std::optional(starts) : std::nullopt;
}

inline std::optional<std::size_t> findTurnsOutOfOrder(const Header& header, const Sample& sample) {
  for (std::size_t column = 0; column < header.headings.size(); ++column) {
    if (!namesTurn(header.headings[column])) continue;
    const std::vector<int> turns = numbersIn(sample, column);
    for (std::size_t i = 1; i < turns.size(); ++i) {
      if (turns[i] < turns[i - 1] && turns[i] != turns[0]) return column;
    }
  }
  return {};
}

}  // namespace cli

// What a header says of its table.
#pragma once

#include <strings.h>

#include "cli/input/columns.hpp"
#include "cli/input/table/alike_headings.hpp"
#include "cli/input/table/numbered_headings.hpp"

namespace cli {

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

inline std::vector<int> findColumnsHeadedMoves(Columns headings) {
  std::vector<int> columns;
  for (int column = 0; !headings.atEnd; ++column) {
    if (isOneOf(contentOf(headings.take()), {"moves"})) columns.push_back(column);
  }
  return columns;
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
  std::vector<int> headedMoves;  // from left to right; a count of moves may be one of them

  std::optional<int> firstHeadedMoves() const {
    return headedMoves.empty() ? std::nullopt : std::optional(headedMoves.front());
  }
  bool isHeadedMoves(int column) const {
    return std::binary_search(headedMoves.begin(), headedMoves.end(), column);
  }

  // These count a run, and also headings that take turns.
  bool hasAGameInEachRow() const { return alike.hasEnoughTurns || runs.longestEarly; }
  bool hasFiveNumberedHeadings() const { return alike.hasEnoughTurns || !runs.longOnes.empty(); }

  // Rules 2 to 4: how many columns are labels, in a row that does not show where its moves start.
  int usualLabels() const { return alike.startOfTurns.value_or(labelsWithoutTurns()); }
  int labelsWithoutTurns() const { return runs.longestEarly.value_or(firstNamesLabels ? 1 : 0); }

  // The usual labels, or more if a long run stands further right.
  int likelyLabels() const {
    return std::max(usualLabels(), runs.longOnes.empty() ? 0 : runs.longOnes.front());
  }
};

}  // namespace cli

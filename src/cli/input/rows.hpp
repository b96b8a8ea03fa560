// Each line of a file to its moves. Titles, headers and labels end here, and leave notes.
#pragma once

#include <vector>

#include "cli/input/doubts.hpp"
#include "cli/input/notes.hpp"
#include "cli/input/row.hpp"
#include "cli/input/table/table_reader.hpp"
#include "cli/input/titles.hpp"

namespace cli {

class Rows {
 public:
  explicit Rows(int cellCount) : cellCount_(cellCount), table_(cellCount) {}

  Row read(string_view line, LineNumber number, OpenGame game) {
    notes_.startLine(number);
    Row row = hasHeader() ? table_.read(line, seenMoves_, game, notes_) : readPlain(line);
    if (!seenMoves_ && !row.moves.empty()) {
      seenMoves_ = true;
      if (!row.hasLabels && mayStartWithRowNumber(row.moves, cellCount_)) noteRowNumber();
    }
    if (endsInsideQuotes(line)) noteLineBreak();
    return row;
  }

  // At the end of the file, a header may still be waiting for a row.
  void finish() { notes_.addSkippedLine(""); }

  // The caller shows these, and clears them.
  std::vector<Note>& notes() { return notes_.ready(); }

  bool hasHeader() const { return table_.hasHeader(); }

  // It is 0 if there is no header.
  char separatorOfHeader() const { return hasHeader() ? table_.separator() : '\0'; }

  // Whether a line of single moves would lose no move, and get no note.
  bool passesPlainLines() const {
    return seenMoves_ && (!hasHeader() || table_.passesPlainLines());
  }

 private:
  Row readPlain(string_view line) {
    const bool isSkipped = !seenMoves_ && (table_.takeFirstHeader(line, notes_) || takeTitle(line));
    return {isSkipped ? string_view() : line, cellCount_};
  }

  [[gnu::cold]] bool takeTitle(string_view line) {
    if (!isTitle(line, cellCount_)) return false;
    notes_.holdSkippedLine(line);
    notes_.addSkippedLine(endOfNoteOnTitle());
    return true;
  }

  [[gnu::cold]] void noteRowNumber() {
    notes_.add("the first field is played as a move; if it is a row number, remove that column");
  }

  [[gnu::cold]] void noteLineBreak() {
    notes_.add(
        "this line ends inside double quotes, and the next is read by itself; "
        "if a cell has a line break in it, remove the break");
  }

  int cellCount_;
  bool seenMoves_ = false;
  Notes notes_;
  TableReader table_;
};

}  // namespace cli

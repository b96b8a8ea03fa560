// Each line of a file to its moves. Titles, headers and labels end here, and leave notes.
#pragma once

#include <optional>
#include <vector>

#include "cli/input/doubts.hpp"
#include "cli/input/notes.hpp"
#include "cli/input/table/layout_notes.hpp"
#include "cli/input/table/move_labels.hpp"
#include "cli/input/table/opening_lines.hpp"
#include "cli/input/table/table.hpp"

namespace cli {

// The game that the lines above have started, if any.
struct OpenGame {
  std::size_t moves;
  bool isDecided;
};

struct Row {
  Fields moves;
  const char* start = nullptr;  // where the labels end, or else the first text of the line
  bool endsOpenGame = false;    // as a blank line or a new label does
  bool standsAlone = false;     // as a game, even if it has only one move
  string_view readOn = {};      // the last of the moves, in columns that rows above left out
};

class Rows {
 public:
  explicit Rows(int cellCount) : cellCount_(cellCount) {}

  Row read(string_view line, LineNumber number, OpenGame game) {
    notes_.startLine(number);
    const TableRow parts = table_ ? table_->read(line) : TableRow{line};
    const bool isTitle = !seenMoves_ && takeTitleOrHeader(line, parts);
    Row row{Fields(isTitle ? string_view() : parts.moves, hasOneDigitCells(cellCount_))};
    if (row.moves.empty()) {
      row.endsOpenGame = !row.moves.isOnlyAComment();
      if (!isTitle && parts.leavesColumnsOut()) noteRowWithoutMoves(line, parts);
    } else {
      if (table_) noteLayout(line, parts);
      if (!seenMoves_) noteDoubtsOfFirstRow(line, parts, row.moves);
      seenMoves_ = true;
      row.start = parts.labels.empty() ? skipSpaces(line).data() : &parts.labels.back();
      if (layoutNotes_.hasDroppedRest()) row.readOn = parts.readOn;
      row.standsAlone = parts.standsAlone;
      row.endsOpenGame = !row.standsAlone && labelStartsGame(parts.labels, row.moves, game);
    }
    if (endsInsideQuotes(line)) noteLineBreak();
    return row;
  }

  // At the end of the file, a header may still be waiting for a row.
  void finish() { notes_.addSkippedLine(""); }

  // The caller shows these, and clears them.
  std::vector<Note>& notes() { return notes_.ready(); }

  // It is 0 if there is no header.
  char separatorOfHeader() const { return table_ ? table_->header().separator : '\0'; }

  // Whether a line of single moves would lose no move, and get no note.
  bool passesPlainLines() const {
    if (!seenMoves_ || !table_) return seenMoves_;
    return table_->playsPlainRows() && layoutNotes_.hasNoted(table_->usualLayout());
  }

 private:
  // Skips a title, or starts a table at a header. Returns whether the line was one of these.
  [[gnu::cold]] bool takeTitleOrHeader(string_view line, const TableRow& parts) {
    OpeningLine opening = readOpeningLine(line, cellCount_);
    if (opening.kind == OpeningLine::Kind::MovesOrHeader && !table_) {
      notes_.add("if " + quote(line) +
                 " is a header, remove it or start each heading with a letter");
    }
    if (!opening.isSkipped() || hasMovesAfterLabels(line, parts)) return false;

    if (opening.isHeader()) takeHeader(std::move(opening.header));
    notes_.holdSkippedLine(line);
    if (!table_) {
      notes_.addSkippedLine(std::string("; ") + kEveryColumnIsAMove +
                            ", unless a header follows; " + kRemoveFirstColumn);
    }
    return true;
  }

  // A label may be a word, so the rest of its row has to pass for a title too.
  bool hasMovesAfterLabels(string_view line, const TableRow& parts) const {
    const bool lostColumns = parts.moves.size() != line.size();
    return lostColumns && !Fields(parts.moves).empty() &&
           !readOpeningLine(parts.moves, cellCount_).isSkipped();
  }

  void takeHeader(Header header) {
    if (table_ && isSubtitle(header, table_->header())) return;
    moveLabels_ = MoveLabels(header.firstMayNumberRounds);
    layoutNotes_ = {};
    table_.emplace(std::move(header), cellCount_);
  }

  void noteLayout(string_view line, const TableRow& parts) {
    if (parts.hasColumns || notes_.holdsSkippedLine()) {
      layoutNotes_.noteRow(*table_, line, parts, notes_);
    }
  }

  [[gnu::cold]] void noteRowWithoutMoves(string_view line, const TableRow& parts) {
    if (Fields(line).empty()) return;  // The other columns are empty too.
    noteLayout(line, parts);
    notes_.add(parts.labels.empty() ? "skipped a row without moves"
                                    : "skipped a label without moves");
  }

  [[gnu::cold]] void noteDoubtsOfFirstRow(string_view line, const TableRow& parts,
                                          const Fields& moves) {
    if (parts.hasColumns) {
      const std::string doubt = doubtAboutWidth(*table_, line, parts);
      if (!doubt.empty()) notes_.add(doubt);
    }
    if (parts.labels.empty() && mayStartWithRowNumber(moves, cellCount_)) {
      notes_.add("the first field is played as a move; if it is a row number, remove that column");
    }
  }

  [[gnu::cold]] void noteLineBreak() {
    notes_.add(
        "this line ends inside double quotes, and the next is read by itself; "
        "if a cell has a line break in it, remove the break");
  }

  bool labelStartsGame(string_view labels, Fields moves, OpenGame game) {
    if (labels.empty()) return false;
    moves.take();
    if (!moves.empty()) return false;  // Several moves are a game, whatever their label is.

    const MoveLabels::Event event = moveLabels_.add(labels, game.isDecided || game.moves == 0);
    if (event == MoveLabels::Event::FirstRepeat && game.moves >= moveLabels_.rowsWithThisLabel()) {
      notes_.add(
          "no label repeats before this one, so the rows above it were read as the same game");
    } else if (event == MoveLabels::Event::FirstRound) {
      notes_.add(
          "the label above has only two rows, so it was read as a round of this game; "
          "if each label is a game, head that column 'game'");
    }
    return event == MoveLabels::Event::NewGame;
  }

  int cellCount_;
  bool seenMoves_ = false;
  Notes notes_;

  // Below a header.
  std::optional<Table> table_;
  MoveLabels moveLabels_;
  LayoutNotes layoutNotes_;
};

}  // namespace cli

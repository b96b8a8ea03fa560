// The way into this folder. It finds a file's header, and turns each line below it into a row.
#pragma once

#include <optional>

#include "cli/input/notes.hpp"
#include "cli/input/row.hpp"
#include "cli/input/table/layout_notes.hpp"
#include "cli/input/table/move_labels.hpp"
#include "cli/input/table/opening_lines.hpp"
#include "cli/input/table/table.hpp"
#include "cli/input/titles.hpp"

namespace cli {

class TableReader {
 public:
  explicit TableReader(int cellCount) : cellCount_(cellCount) {}

  bool hasHeader() const { return table_.has_value(); }

  // For a line before any header or game. Returns whether it is a header.
  [[gnu::cold]] bool takeFirstHeader(string_view line, Notes& notes) {
    OpeningLine opening = readOpeningLine(line, cellCount_);
    if (opening.isHeader()) {
      startTable(std::move(opening.header));
      notes.holdSkippedLine(line);
    } else if (opening.kind == OpeningLine::Kind::MovesOrHeader) {
      // Without its header, a table's labels would be played.
      notes.add("if " + quote(line) + " is a header, " +
                (opening.startsWithLabel ? "" : "remove it or ") +
                "start each heading with a letter");
    } else if (isHeaderInComment(line, cellCount_)) {
      notes.add("read " + quote(line) +
                " as a comment; if it is a header, remove its '#' to leave the labels out");
    }
    return hasHeader();
  }

  // The next three need a header.
  Row read(string_view line, bool seenMoves, OpenGame game, Notes& notes) {
    const TableRow parts = table_->read(line);
    const bool isSkipped = !seenMoves && takeSubtitleOrHeader(line, parts, notes);
    Row row(isSkipped ? string_view() : parts.moves, cellCount_);
    if (row.moves.empty()) {
      if (!isSkipped && parts.leavesColumnsOut()) noteRowWithoutMoves(line, parts, notes);
    } else {
      noteLayout(line, parts, notes);
      if (!seenMoves && parts.hasColumns) noteWidth(line, parts, notes);
      row.hasLabels = !parts.labels.empty();
      row.start = row.hasLabels ? &parts.labels.back() : skipSpaces(line).data();
      if (layoutNotes_.hasDroppedRest()) row.readOn = parts.readOn;
      row.standsAlone = parts.standsAlone;
      row.endsOpenGame = !row.standsAlone && labelStartsGame(parts.labels, row.moves, game, notes);
    }
    return row;
  }

  char separator() const { return table_->header().separator; }

  // Whether a line of single moves would lose no move, and get no note.
  bool passesPlainLines() const {
    return table_->playsPlainRows() && layoutNotes_.hasNoted(table_->usualLayout());
  }

 private:
  [[gnu::cold]] void startTable(Header header) {
    moveLabels_ = MoveLabels(header.firstMayNumberRounds);
    layoutNotes_ = {};
    table_.emplace(std::move(header), cellCount_);
  }

  // For a line between a header and the first game. Returns whether it is one of these.
  [[gnu::cold]] bool takeSubtitleOrHeader(string_view line, const TableRow& parts, Notes& notes) {
    OpeningLine opening = readOpeningLine(line, cellCount_);
    if (!opening.isHeader() && !isTitle(line, cellCount_)) return false;
    if (hasMovesAfterLabels(line, parts)) return false;
    if (opening.isHeader() && !isSubtitle(opening.header, table_->header())) {
      startTable(std::move(opening.header));
    }
    notes.holdSkippedLine(line);
    return true;
  }

  // A label may be a word, so the rest of its row has to pass for a title too.
  bool hasMovesAfterLabels(string_view line, const TableRow& parts) const {
    const bool lostColumns = parts.moves.size() != line.size();
    return lostColumns && !Fields(parts.moves).empty() && !isTitle(parts.moves, cellCount_) &&
           !readOpeningLine(parts.moves, cellCount_).isHeader();
  }

  void noteLayout(string_view line, const TableRow& parts, Notes& notes) {
    if (parts.hasColumns || notes.holdsSkippedLine()) {
      layoutNotes_.noteRow(*table_, line, parts, notes);
    }
  }

  [[gnu::cold]] void noteRowWithoutMoves(string_view line, const TableRow& parts, Notes& notes) {
    if (Fields(line).empty()) return;  // The other columns are empty too.
    noteLayout(line, parts, notes);
    notes.add(parts.labels.empty() ? "skipped a row without moves"
                                   : "skipped a label without moves");
  }

  [[gnu::cold]] void noteWidth(string_view line, const TableRow& parts, Notes& notes) const {
    const std::string doubt = doubtAboutWidth(*table_, line, parts);
    if (!doubt.empty()) notes.add(doubt);
  }

  bool labelStartsGame(string_view labels, Fields moves, OpenGame game, Notes& notes) {
    if (labels.empty()) return false;
    moves.take();
    if (!moves.empty()) return false;  // Several moves are a game, whatever their label is.

    const MoveLabels::Event event = moveLabels_.add(labels, game.isDecided || game.moves == 0);
    if (event == MoveLabels::Event::FirstRepeat && game.moves >= moveLabels_.rowsWithThisLabel()) {
      notes.add(
          "no label repeats before this one, so the rows above it were read as the same game");
    } else if (event == MoveLabels::Event::FirstRound) {
      notes.add(
          "the label above has only two rows, so it was read as a round of this game; "
          "if each label is a game, head that column 'game'");
    }
    return event == MoveLabels::Event::NewGame;
  }

  int cellCount_;
  std::optional<Table> table_;
  MoveLabels moveLabels_;
  LayoutNotes layoutNotes_;
};

}  // namespace cli

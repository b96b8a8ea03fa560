// Each line of a file to its moves. Titles, headers and labels end here, and leave notes.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "cli/input/doubts.hpp"
#include "cli/input/move_labels.hpp"
#include "cli/input/table_notes.hpp"
#include "cli/input/tables.hpp"

namespace cli {

struct Note {
  LineNumber line;
  std::string text;
};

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
  explicit Rows(int boardSize) : boardSize_(boardSize) {}

  Row read(string_view line, LineNumber number, OpenGame game) {
    number_ = number;
    const TableRow parts = table_ ? table_->read(line) : TableRow{line};
    const bool isTitle = !seenMoves_ && takeTitleOrHeader(line, parts);
    Row row{Fields(isTitle ? string_view() : parts.moves, boardSize_ <= 3)};
    if (row.moves.empty()) {
      row.endsOpenGame = !row.moves.isOnlyAComment();
      if (!isTitle && parts.leavesColumnsOut()) noteRowWithoutMoves(line, parts);
    } else {
      if (table_) takeTableRow(line, parts);
      if (!seenMoves_) noteDoubtsOfFirstRow(line, parts, row.moves);
      seenMoves_ = true;
      row.start = parts.labels.empty() ? skipSpaces(line).data() : &parts.labels.back();
      if (hasDroppedRest_) row.readOn = parts.readOn;
      row.standsAlone = parts.isUnderNumberedHeadings();
      row.endsOpenGame = !row.standsAlone && labelStartsGame(parts.labels, row.moves, game);
    }
    if (endsInsideQuotes(line)) noteLineBreak();
    return row;
  }

  // At the end of the file, a header may still be waiting for a row.
  void finish() { noteSkippedLine(""); }

  // The caller shows these, and clears them.
  std::vector<Note>& notes() { return notes_; }

  // It is 0 if there is no header.
  char separatorOfHeader() const { return table_ ? table_->header().separator : '\0'; }

  // Whether a line of single moves would lose no move, and get no note.
  bool passesPlainLines() const { return seenMoves_ && (!table_ || plainRowsAreKnown_); }

 private:
  struct Skipped {
    LineNumber line;
    std::string quoted;
  };

  // Skips a title, or starts a table at a header. Returns whether the line was one of these.
  [[gnu::cold]] bool takeTitleOrHeader(string_view line, const TableRow& parts) {
    OpeningLine opening = readOpeningLine(line, cellCount());
    if (opening.kind == OpeningLine::Kind::MovesOrHeader && !table_) {
      note("if " + quote(line) + " is a header, remove it or start each heading with a letter");
    }
    if (!opening.isSkipped() || hasMovesAfterLabels(line, parts)) return false;

    if (opening.kind == OpeningLine::Kind::Header) startTable(std::move(opening.header));
    noteSkippedLine("");
    skipped_ = {number_, quote(line)};
    if (!table_) {
      noteSkippedLine(std::string("; ") + kEveryColumnIsAMove + ", unless a header follows; " +
                      kRemoveFirstColumn);
    }
    return true;
  }

  // A label may be a word, so the rest of its row has to pass for a title too.
  bool hasMovesAfterLabels(string_view line, const TableRow& parts) const {
    const bool lostColumns = parts.moves.size() != line.size();
    return lostColumns && !Fields(parts.moves).empty() &&
           !readOpeningLine(parts.moves, cellCount()).isSkipped();
  }

  // After a header with labels, a line of words is a subtitle, unless it has labels or is wider.
  void startTable(Header header) {
    const bool isSubtitle = table_ && table_->header().likelyLabels() > 0 &&
                            header.likelyLabels() == 0 &&
                            header.columns <= table_->header().columns;
    if (isSubtitle) return;
    moveLabels_ = MoveLabels(header.firstMayNumberRounds);
    table_.emplace(std::move(header), cellCount());
    notedLayouts_.clear();
    hasDroppedRest_ = false;
  }

  void takeTableRow(string_view line, const TableRow& parts) {
    table_->learnFrom(parts);
    if (!parts.hasColumns() && !skipped_) return;
    noteLayout(line, parts);
    if (parts.layout.labelCount == 0 && !plainRowsAreKnown_) {
      plainRowsAreKnown_ =
          table_->plainRowsHaveNoLabels() && notedLayouts_.count(table_->usualLayout()) > 0;
    }
  }

  // A header's note waits for a row. A later row gets a note if it is the first to lose so many.
  void noteLayout(string_view line, const TableRow& parts) {
    const Layout layout = table_->layoutOf(parts);
    const bool isNew = notedLayouts_.insert(layout).second;
    if (isNew && layout.dropsRest()) {
      hasDroppedRest_ = true;
      notedLayouts_.insert({layout.labelCount});  // To read on is news only if that adds a move.
    }
    if (skipped_) {
      noteSkippedLine(isNew ? "; " + describeTable(*table_, line, parts, cellCount()) : "");
    } else if (isNew) {
      note("unlike the rows above: " + describeColumns(layout));
    }
  }

  [[gnu::cold]] void noteSkippedLine(const std::string& ending) {
    if (!skipped_) return;
    notes_.push_back(
        {skipped_->line, "skipped " + skipped_->quoted + " as a title or header" + ending});
    skipped_.reset();
  }

  [[gnu::cold]] void noteRowWithoutMoves(string_view line, const TableRow& parts) {
    if (Fields(line).empty()) return;  // The other columns are empty too.
    noteLayout(line, parts);
    note(parts.labels.empty() ? "skipped a row without moves" : "skipped a label without moves");
  }

  [[gnu::cold]] void noteDoubtsOfFirstRow(string_view line, const TableRow& parts,
                                          const Fields& moves) {
    if (parts.hasColumns()) {
      const std::string doubt = doubtAboutWidth(*table_, line, parts);
      if (!doubt.empty()) note(doubt);
    }
    if (parts.labels.empty() && mayStartWithRowNumber(moves, cellCount())) {
      note("the first field is played as a move; if it is a row number, remove that column");
    }
  }

  [[gnu::cold]] void noteLineBreak() {
    note(
        "this line ends inside double quotes, and the next is read by itself; "
        "if a cell has a line break in it, remove the break");
  }

  bool labelStartsGame(string_view labels, Fields moves, OpenGame game) {
    if (labels.empty()) return false;
    moves.take();
    if (!moves.empty()) return false;  // Several moves are a game, whatever their label is.

    const MoveLabels::Event event = moveLabels_.add(labels, game.isDecided || game.moves == 0);
    if (event == MoveLabels::Event::FirstRepeat && game.moves >= moveLabels_.rowsWithThisLabel()) {
      note("no label repeats before this one, so the rows above it were read as the same game");
    } else if (event == MoveLabels::Event::FirstRound) {
      note(
          "the label above has only two rows, so it was read as a round of this game; "
          "if each label is a game, head that column 'game'");
    }
    return event == MoveLabels::Event::NewGame;
  }

  int cellCount() const { return boardSize_ * boardSize_; }
  [[gnu::cold]] void note(std::string text) { notes_.push_back({number_, std::move(text)}); }

  int boardSize_;
  LineNumber number_ = 0;
  bool seenMoves_ = false;
  std::optional<Table> table_;
  MoveLabels moveLabels_;
  bool plainRowsAreKnown_ = false;
  bool hasDroppedRest_ = false;

  std::vector<Note> notes_;
  std::optional<Skipped> skipped_;  // a title or header whose note has yet to be made
  std::set<Layout> notedLayouts_;
};

}  // namespace cli

#include "cli/games.hpp"

#include <string>
#include <utility>
#include <vector>

#include "cli/input/cells.hpp"
#include "cli/input/doubts.hpp"
#include "cli/input/fields.hpp"
#include "cli/input/folding.hpp"
#include "cli/input/lines.hpp"
#include "cli/input/strict.hpp"
#include "cli/input/tables.hpp"
#include "cli/shortcut.hpp"
#include "ttt/referee.hpp"

namespace cli {
namespace {

// The games of one file: which lines belong together, and when an answer is due.
template <class Referee>
class Games {
 public:
  Games(const Referee& emptyBoard, const Options& options, Report& report)
      : options_(options), report_(report), emptyBoard_(emptyBoard), referee_(emptyBoard) {}

  LineNumber readAll(const ReadBytes& read) {
    std::string fileStart;
    LineNumber plainLines = 0;
    while (lines_.wantsMore()) {
      const string_view bytes = read();
      if (options_.strict) fileStart += bytes.substr(0, kStrictBytesNeeded - fileStart.size());
      lines_.add(bytes);
      while (const auto line = lines_.next()) {
        readLine(foldToAscii(*line, foldedLine_));
        if (allowsShortcut()) plainLines += answerPlainLines(lines_, table_, report_.answers());
      }
      flushAnswers(report_.answers());  // The next read may wait for someone who waits for these.
    }
    endFile(fileStart);
    return plainLines;
  }

 private:
  void readLine(string_view line) {
    const Row row = table_.read(line);
    if (!seenGame() && skipsAsTitle(line, row)) return;

    Fields fields(row.moves, options_.size <= 3);
    if (fields.empty()) {
      if (!fields.isOnlyAComment()) endGame();
      if (row.label.empty() || Fields(line).empty()) return;
      noteColumns(row);
      return note("skipped a label without moves");
    }
    noteColumns(row);
    if (!seenGame() && row.label.empty() && mayStartWithRowNumber(fields, cellCount())) {
      note("the first field is played as a move; if it is a row number, remove that column");
    }

    // Several fields are a whole game; a run of lines with one each is a game too.
    string_view lastMove = fields.take();
    const bool isWholeGame = table_.isWholeGame(row) || !fields.empty();
    if (isWholeGame || labelStartsGame(row.label)) endGame();
    play(lastMove);
    while (!fields.empty()) {
      if (const string_view field = fields.take(); play(field)) lastMove = field;
    }
    if (isWholeGame) endGame();

    const char* const start = row.label.empty() ? skipSpaces(line).data() : &row.label.back();
    const auto lengthPlayed = static_cast<std::size_t>(lastMove.data() - start) + 1;
    if (!notedTabs_ && hasEmptyTabColumn({start, lengthPlayed})) {
      notedTabs_ = true;
      note("read two tabs as one; if they enclose an empty cell, a move is missing");
    }
  }

  // `cold` leaves the compiler's allowance for inlining to the code that every row runs.
  [[gnu::cold]] bool skipsAsTitle(string_view line, const Row& row) {
    const Header header = readHeader(line);
    // A label may be a word, so the rest of its row has to pass for a title too.
    const bool isRow = row.moves.size() != line.size() && !Fields(row.moves).empty() &&
                       !readHeader(row.moves).isTitle();
    if (header.isTitle() && !isRow) {
      table_.offer(header);
      noteSkipped("");
      skipped_ = "skipped " + quote(line) + " as a title or header";
      skippedLine_ = lines_.number();
      if (!table_.hasHeader()) noteSkipped("; " + describeColumns({}));
      return true;
    }
    if (!table_.hasHeader() && header.mayBeHeader(cellCount())) {
      note("if " + quote(line) + " is a header, remove it or start each heading with a letter");
    }
    if (Fields(line).isOnlyDigits()) countLine_ = lines_.number();
    return false;
  }

  // A header's note waits for a row, which may be what shows where the moves start.
  void noteColumns(const Row& row) {
    if (!row.hasColumns && skipped_.empty()) return;
    const bool isNew = table_.addLayout(row);
    if (!skipped_.empty()) return noteSkipped(isNew ? "; " + describeColumns(row) : "");
    if (isNew) note("unlike the rows above: " + describeColumns(row));
  }

  [[gnu::cold]] void noteSkipped(const std::string& ending) {
    if (!skipped_.empty()) report_.message(Status::Ok, skippedLine_, skipped_ + ending);
    skipped_.clear();
  }

  bool labelStartsGame(string_view label) {
    const auto step = label.empty() ? MoveLabels::Step::SameGame : moveLabels_.add(label);
    if (step == MoveLabels::Step::FirstRepeat && moves_.size() > 1) {
      note("no label repeats before this one, so the rows above it were read as the same game");
    }
    return step == MoveLabels::Step::NewGame;
  }

  // Returns whether the field counted as a move.
  bool play(string_view field) {
    const int cell = referee_.isDecided() ? 0 : readCell(field, cellCount());
    const bool isFull = moves_.size() == static_cast<std::size_t>(cellCount());
    if (referee_.isDecided() || (isFull && cell == 0)) {
      ++ignoredMoves_;
      return false;
    }
    if (moves_.empty()) gameLine_ = lines_.number();
    lastMoveLine_ = lines_.number();
    moves_.push_back(cell);
    // A decided game is answered at once, as its last line may be a long time coming.
    if (!referee_.play(cell)) answer(field);
    return true;
  }

  void endGame() {
    if (moves_.empty()) return;
    if (!referee_.isDecided()) answer();
    report_.ignoredMoves(std::exchange(ignoredMoves_, 0));
    moves_.clear();
    referee_ = emptyBoard_;
  }

  void answer(string_view lastField = {}) {
    const ttt::Verdict verdict = referee_.verdict();
    report_.answer(gameLine_, verdict, moves_);
    const bool isUnfinished = verdict.outcome == Outcome::Unfinished;
    const bool isBad = isUnfinished || verdict.outcome == Outcome::NotACell;
    if (!isBad) return;
    report_.message(Status::BadInput, isUnfinished ? gameLine_ : lines_.number(),
                    report_.wouldShow(Status::BadInput) ? whyBad(verdict, lastField) : "");
  }

  [[gnu::cold]] std::string whyBad(const ttt::Verdict& verdict, string_view lastField) const {
    const std::string why =
        verdict.outcome == Outcome::Unfinished
            ? "unfinished after " + counted(moves_.size(), "move") + ": no one has won yet"
            : "move " + std::to_string(verdict.move) + ": " + whyNotACell(lastField, cellCount());
    return why +
           (lastMoveLine_ == countLine_ ? "; if this line is a count of games, remove it" : "");
  }

  [[gnu::cold]] void endFile(const std::string& fileStart) {
    noteColumns(table_.read(""));
    if (lines_.isTooLong()) {  // Such a line may never end, so it cannot be skipped.
      return report_.message(Status::Trouble, lines_.number() + 1,
                             "the line is longer than 64 MiB; the rest of this file was not read");
    }
    endGame();
    if (lines_.isUnsupported()) {
      report_.answer(1, {Outcome::NotACell}, {});
      const std::string guess = "this looks like UTF-32, or UTF-16 without its mark; ";
      report_.message(Status::BadInput, 1, guess + kEncodingAdvice);
    }
    const std::string fault = options_.strict ? strictFault(fileStart) : "";
    if (!fault.empty()) report_.message(Status::BadInput, 1, "not valid judge input: " + fault);
    flushAnswers(report_.answers());
  }

  // Whether a plain line would need nothing but its answer.
  bool allowsShortcut() const {
    return options_.size == 3 && !options_.explain && seenGame() && moves_.empty() &&
           table_.allowsShortcut();
  }

  bool seenGame() const { return gameLine_ != 0; }
  int cellCount() const { return options_.size * options_.size; }
  [[gnu::cold]] void note(const std::string& text) {
    report_.message(Status::Ok, lines_.number(), text);
  }

  const Options& options_;
  Report& report_;
  const Referee emptyBoard_;
  Lines lines_;
  std::string foldedLine_;
  Table table_{cellCount()};
  MoveLabels moveLabels_;
  std::string skipped_;  // a note that has yet to be made, about this line:
  LineNumber skippedLine_ = 0;
  LineNumber countLine_ = 0;  // the first game's first line, if it is a lone number
  bool notedTabs_ = false;

  // The open game, if there are moves.
  Referee referee_;
  std::vector<int> moves_;
  LineNumber gameLine_ = 0;
  LineNumber lastMoveLine_ = 0;
  std::uint64_t ignoredMoves_ = 0;
};

}  // namespace

LineNumber refereeFile(const ReadBytes& read, const Options& options, Report& report) {
  if (options.size == 3) return Games(ttt::Referee3x3(), options, report).readAll(read);  // faster
  return Games(ttt::Referee(options.size), options, report).readAll(read);
}

}  // namespace cli

#include "cli/games.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "cli/input/cells.hpp"
#include "cli/input/doubts.hpp"
#include "cli/input/fields.hpp"
#include "cli/input/folding.hpp"
#include "cli/input/gaps.hpp"
#include "cli/input/lines.hpp"
#include "cli/input/rows.hpp"
#include "cli/input/strict.hpp"
#include "cli/input/titles.hpp"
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
        if (allowsShortcut()) {
          plainLines += answerPlainLines(lines_, rows_.separatorOfHeader(), report_.answers());
        }
      }
      flushAnswers(report_.answers());  // The next read may wait for someone who waits for these.
    }
    endFile(fileStart);
    return plainLines;
  }

 private:
  void readLine(string_view line) {
    Row row = rows_.read(line, lines_.number(), {moves_.size(), referee_.isDecided()});
    if (!rows_.notes().empty()) showNotes();
    if (row.endsOpenGame) endGame();
    if (row.moves.empty()) return;
    if (gameLine_ == 0) lookAtFirstLine(line, row.moves);

    // Several fields are a whole game; a run of lines with one each is a game too.
    const Fields allFields = row.moves;
    string_view lastMove = row.moves.take();
    const bool isOneLineGame = row.standsAlone || !row.moves.empty();
    if (isOneLineGame) endGame();
    play(lastMove);
    while (!row.moves.empty()) {
      const string_view field = row.moves.take();
      if (isJustDrawn() && startsAnotherColumn(gapBetween(lastMove, field), allFields)) {
        ++ignoredMoves_;
      } else if (play(field)) {
        lastMove = field;
      }
    }
    if (isOneLineGame) endGame();

    const auto lengthPlayed = static_cast<std::size_t>(lastMove.data() - row.start) + 1;
    if (!notedTabs_ && hasEmptyTabColumn({row.start, lengthPlayed})) noteTabs();
    if (!row.readOn.empty() && lastMove.data() >= row.readOn.data()) noteLaterColumn();
  }

  // `cold` leaves the compiler's allowance for inlining to the code that every line runs.
  [[gnu::cold]] void showNotes() {
    for (const Note& note : rows_.notes()) report_.message(Status::Ok, note.line, note.text);
    rows_.notes().clear();
  }

  [[gnu::cold]] void lookAtFirstLine(string_view line, Fields moves) {
    firstLine_ = lines_.number();
    if (Fields(line).isOnlyDigits()) {
      doubtAboutFirstLine_ = "; if this line is a count of games, remove it";
    } else if (!rows_.hasHeader() && startsWithLetter(moves.take())) {
      doubtAboutFirstLine_ = adviceOnTitleOrHeader(line);
    }
  }

  [[gnu::cold]] void noteTabs() {
    notedTabs_ = true;
    report_.message(Status::Ok, lines_.number(),
                    "read two tabs as one; if they enclose an empty cell, a move is missing");
  }

  [[gnu::cold]] void noteLaterColumn() {
    report_.message(
        Status::Ok, lines_.number(),
        "unlike the rows above: a later column is played too, as the game may go on there");
  }

  // Returns whether the field counted as a move.
  bool play(string_view field) {
    const bool isOver = referee_.isDecided() || ignoredMoves_ > 0;
    const int cell = isOver ? 0 : readCell(field, cellCount());
    if (isOver || (isJustDrawn() && cell == 0)) {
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

  // Only the very next field after a draw can be one move too many.
  bool isJustDrawn() const {
    return referee_.verdict().outcome == Outcome::Draw && ignoredMoves_ == 0;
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
            ? whyUnfinished()
            : "move " + std::to_string(verdict.move) + ": " + whyNotACell(lastField, cellCount());
    return why + (lastMoveLine_ == firstLine_ ? doubtAboutFirstLine_ : "");
  }

  std::string whyUnfinished() const {
    std::string why = "unfinished after " + counted(moves_.size(), "move") + ": no one has won yet";
    if (moves_.size() == 2 && std::max(moves_[0], moves_[1]) <= options_.size) {
      why += "; if these two numbers are a row and a column, write the number of that cell instead";
    }
    return why;
  }

  [[gnu::cold]] void endFile(const std::string& fileStart) {
    rows_.finish();
    showNotes();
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
    return options_.size == 3 && !options_.explain && moves_.empty() && rows_.passesPlainLines();
  }

  int cellCount() const { return options_.size * options_.size; }

  const Options& options_;
  Report& report_;
  const Referee emptyBoard_;
  Lines lines_;
  std::string foldedLine_;
  Rows rows_{cellCount()};
  LineNumber firstLine_ = 0;  // of the first game
  const char* doubtAboutFirstLine_ = "";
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

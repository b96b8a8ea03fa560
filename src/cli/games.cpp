#include "cli/games.hpp"

#include <string>
#include <utility>
#include <vector>

#include "cli/input/fields.hpp"
#include "cli/input/lines.hpp"
#include "cli/input/strict.hpp"
#include "cli/shortcut.hpp"
#include "ttt/referee.hpp"

namespace cli {
namespace {

using std::string_view;
using ttt::Outcome;

// The games of one file: which lines belong together, and when an answer is due.
class Games {
 public:
  Games(const Options& options, Report& report)
      : options_(options), report_(report), emptyBoard_(options.size), referee_(emptyBoard_) {}

  void readLine(string_view line, LineNumber number) {
    line_ = number;
    line = foldToAscii(line, foldedLine_);
    Fields fields(line, options_.size);
    if (fields.empty()) {
      if (!fields.isOnlyAComment()) endGame();
      return;
    }
    if (!seenGame() && fields.looksLikeTitle()) {
      note("skipped " + quote(line) +
           " as a title or header; every column below is read as a move");
      return;
    }

    // Several fields are a whole game; a run of lines with one each is a game too.
    const string_view first = fields.take();
    const bool isWholeGame = !fields.empty();
    if (isWholeGame) endGame();
    play(first);
    while (!fields.empty()) play(fields.take());
    if (isWholeGame) endGame();
  }

  void endGame() {
    if (moves_.empty()) return;
    if (!referee_.isDecided()) answer();
    report_.ignoredMoves(std::exchange(ignoredMoves_, 0));
    moves_.clear();
    referee_ = emptyBoard_;  // Unlike a new referee, a copy allocates nothing.
  }

  // Whether a plain line would need nothing but its answer.
  bool allowsShortcut() const {
    return options_.size == 3 && !options_.explain && seenGame() && moves_.empty();
  }

 private:
  bool seenGame() const { return gameLine_ != 0; }
  int cellCount() const { return options_.size * options_.size; }
  void note(const std::string& text) { report_.message(Status::Ok, line_, text); }

  void play(string_view field) {
    if (moves_.empty()) gameLine_ = line_;
    if (referee_.isDecided()) {
      ++ignoredMoves_;
      return;
    }
    moves_.push_back(readCell(field, cellCount()));
    // A decided game is answered at once, as its last line may be a long time coming.
    if (!referee_.play(moves_.back())) answer(field);
  }

  void answer(string_view lastField = {}) {
    const ttt::Verdict verdict = referee_.verdict();
    report_.answer(gameLine_, verdict, moves_);
    if (verdict.outcome == Outcome::Unfinished && !report_.hides(Status::BadInput)) {
      report_.message(
          Status::BadInput, gameLine_,
          "unfinished after " + counted(moves_.size(), "move") + ": no one has won yet");
    } else if (verdict.outcome == Outcome::NotACell && !report_.hides(Status::BadInput)) {
      report_.message(
          Status::BadInput, line_,
          "move " + std::to_string(verdict.move) + ": " + whyNotACell(lastField, cellCount()));
    }
  }

  const Options& options_;
  Report& report_;
  const ttt::Referee emptyBoard_;
  LineNumber line_ = 0;
  std::string foldedLine_;

  // The open game, if there are moves.
  ttt::Referee referee_;
  std::vector<int> moves_;
  LineNumber gameLine_ = 0;
  std::uint64_t ignoredMoves_ = 0;
};

}  // namespace

LineNumber refereeFile(const ReadBytes& read, const Options& options, Report& report) {
  Lines lines;
  Games games(options, report);
  std::string fileStart;
  LineNumber plainLines = 0;
  while (lines.wantsMore()) {
    const string_view bytes = read();
    if (options.strict) fileStart += bytes.substr(0, kStrictBytesNeeded - fileStart.size());
    lines.add(bytes);
    while (const auto line = lines.next()) {
      games.readLine(*line, lines.number());
      if (games.allowsShortcut()) plainLines += answerPlainLines(lines, report.answers());
    }
    flushAnswers(report.answers());  // The next read may wait for someone who waits for these.
  }

  if (lines.isTooLong()) {  // Such a line may never end, so it cannot be skipped.
    report.message(Status::Trouble, lines.number() + 1,
                   "the line is longer than 64 MiB; the rest of this file was not read");
    return plainLines;
  }
  games.endGame();
  if (lines.isUnsupported()) {
    report.answer(1, {Outcome::NotACell}, {});
    report.message(
        Status::BadInput, 1,
        std::string("this looks like UTF-32, or UTF-16 without its mark; ") + kEncodingAdvice);
  }
  if (const std::string fault = options.strict ? brokenPromise(fileStart) : ""; !fault.empty()) {
    report.message(Status::BadInput, 1, "not valid judge input: " + fault);
  }
  flushAnswers(report.answers());
  return plainLines;
}

}  // namespace cli

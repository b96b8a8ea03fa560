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
#include "cli/input/reader.hpp"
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
    while (lines_.wantsMore() && !hasStopped_) {
      const string_view bytes = read();
      if (options_.strict) fileStart += bytes.substr(0, kStrictBytesNeeded - fileStart.size());
      lines_.add(bytes);
      while (const auto line = hasStopped_ ? std::nullopt : lines_.next()) {
        if (reader_.isPlain()) {
          playPlainLine(*line, lines_.number());
        } else {
          reader_.add(*line, lines_.number());
          useRows();
        }
        if (firstLine_ != 0 && allowsShortcut()) {
          plainLines += answerPlainLines(lines_, report_.answers());
        }
      }
      flushAnswers(report_.answers());  // The next read may wait for someone who waits for these.
    }
    endFile(fileStart);
    return plainLines;
  }

 private:
  void playPlainLine(string_view text, LineNumber number) {
    line_ = number;
    const string_view line = foldToAscii(text, foldedLine_);
    Fields moves(line, hasOneDigitCells(cellCount()));
    if (moves.empty()) {
      if (!moves.isOnlyAComment()) endGame();
      return;
    }
    if (firstLine_ == 0) lookAtFirstLine(line, moves);

    // Several fields are a whole game; a run of lines with one each is a game too.
    const Fields allFields = moves;
    const string_view firstMove = moves.take();
    if (moves.empty()) {
      play(firstMove);
      return;
    }
    endGame();
    const string_view lastMove = playGame(firstMove, moves, allFields);
    const char* const start = skipSpaces(line).data();
    const auto lengthPlayed = static_cast<std::size_t>(lastMove.data() - start) + 1;
    if (!notedTabs_ && hasEmptyTabColumn({start, lengthPlayed})) noteTabs();
  }

  // Returns the last field that counted as a move. `flatten` saves two calls for each field.
  [[gnu::flatten]] string_view playGame(string_view lastMove, Fields later,
                                        const Fields& allFields) {
    play(lastMove);
    while (!later.empty()) {
      const string_view field = later.take();
      if (isJustDrawn() && startsAnotherColumn(gapBetween(lastMove, field), allFields)) {
        ++ignoredMoves_;
      } else if (play(field)) {
        lastMove = field;
      }
    }
    endGame();
    return lastMove;
  }

  void useRows() {
    for (const Row& row : reader_.rows()) {
      if (!hasStopped_ || row.kind == Row::Kind::PastLimit) use(row);
    }
    reader_.rows().clear();
  }

  void use(const Row& row) {
    line_ = row.line;
    switch (row.kind) {
      case Row::Kind::PlainLine: return playPlainLine(row.text, row.line);
      case Row::Kind::GameInOneColumn:
      case Row::Kind::GameInColumns: return playGameOfRow(row);
      case Row::Kind::Move: play(row.text); return;
      case Row::Kind::EndOfGame: return endGame();
      case Row::Kind::Invalid: return answerInvalid(row);
      case Row::Kind::NoMoves: return answerWithoutMoves(row);
      case Row::Kind::Note: return report_.message(Status::Ok, row.line, row.text);
      case Row::Kind::Refusal: hasStopped_ = true; return report_.refusal(row.line, row.text);
      case Row::Kind::PastLimit: return stopPastLimit(row.line, row.text);
    }
  }

  void playGameOfRow(const Row& row) {
    if (allowsShortcut() && answerPlainGame(row.text, report_, row.line)) return;
    const Fields allFields = row.kind == Row::Kind::GameInOneColumn
                                 ? fieldsOfEntry(row.text, cellCount())
                                 : Fields(row.text, hasOneDigitCells(cellCount()));
    Fields moves = allFields;
    const string_view firstMove = moves.take();
    playGame(firstMove, moves, allFields);
  }

  // `cold` leaves the compiler's allowance for inlining to the code that every line runs.
  [[gnu::cold]] void answerInvalid(const Row& row) {
    if (!referee_.isDecided()) {
      moves_.push_back(0);
      referee_.play(0);
      report_.answer(row.line, referee_.verdict(), {});
    }
    report_.message(Status::BadInput, row.line, row.text);
  }

  [[gnu::cold]] void answerWithoutMoves(const Row& row) {
    for (std::uint64_t game = 0; game < row.count; ++game) {
      report_.answer(game == 0 ? row.line : 0, {Outcome::Unfinished}, {});
    }
    report_.message(Status::BadInput, row.line, row.text);
  }

  // Such a line may never end, so it cannot be skipped.
  [[gnu::cold]] void stopPastLimit(LineNumber line, const std::string& cause) {
    hasStopped_ = true;
    report_.message(Status::Trouble, line, cause + "; the rest of this file was not read");
  }

  [[gnu::cold]] void lookAtFirstLine(string_view line, Fields moves) {
    firstLine_ = line_;
    if (listsCellsInOrder(moves, cellCount())) {
      report_.message(Status::Ok, line_, "if " + quote(line) + " is a header, remove it");
    }
    if (mayStartWithRowNumber(moves, cellCount())) {
      report_.message(
          Status::Ok, line_,
          "the first field is played as a move; if it is a row number, use --columns 2-");
    }
    if (Fields(line).isOnlyDigits()) {
      doubtAboutFirstLine_ = "; if this line is a count of games, remove it";
    } else if (startsWithLetter(moves.take())) {
      doubtAboutFirstLine_ = adviceOnTitleOrTable(line);
    }
  }

  [[gnu::cold]] void noteTabs() {
    notedTabs_ = true;
    report_.message(Status::Ok, line_,
                    "read two tabs as one; if they enclose an empty cell, a move is missing");
  }

  // Returns whether the field counted as a move.
  bool play(string_view field) {
    const bool isOver = referee_.isDecided() || ignoredMoves_ > 0;
    const int cell = isOver ? 0 : readCell(field, cellCount());
    if (isOver || (isJustDrawn() && cell == 0)) {
      ++ignoredMoves_;
      return false;
    }
    if (moves_.empty()) gameLine_ = line_;
    lastMoveLine_ = line_;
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

  [[gnu::noinline]] void answer(string_view lastField = {}) {
    const ttt::Verdict verdict = referee_.verdict();
    report_.answer(gameLine_, verdict, moves_);
    const bool isUnfinished = verdict.outcome == Outcome::Unfinished;
    const bool isBad = isUnfinished || verdict.outcome == Outcome::NotACell;
    if (!isBad) return;
    report_.message(Status::BadInput, isUnfinished ? gameLine_ : line_,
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
    if (!hasStopped_) reader_.finish();
    useRows();
    if (lines_.isTooLong()) stopPastLimit(lines_.number() + 1, "the line is longer than 64 MiB");
    if (!hasStopped_) endGame();
    if (lines_.isUnsupported()) {
      report_.answer(1, {Outcome::NotACell}, {});
      const std::string guess = "this looks like UTF-32, or UTF-16 without its mark; ";
      report_.message(Status::BadInput, 1, guess + kEncodingAdvice);
    }
    const std::string fault = options_.strict ? strictFault(fileStart) : "";
    if (!fault.empty()) report_.message(Status::BadInput, 1, "not valid judge input: " + fault);
    flushAnswers(report_.answers());
  }

  // Whether a plain game would need nothing but its answer.
  bool allowsShortcut() const { return options_.size == 3 && !options_.explain && moves_.empty(); }

  int cellCount() const { return options_.size * options_.size; }

  const Options& options_;
  Report& report_;
  const Referee emptyBoard_;
  Lines lines_;
  std::string foldedLine_;
  Reader reader_{options_};
  bool hasStopped_ = false;
  LineNumber line_ = 0;       // of what is being played
  LineNumber firstLine_ = 0;  // of the first game in plain lines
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

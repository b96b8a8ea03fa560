#include "cli/reporter.hpp"

#include <algorithm>
#include <utility>

#include "cli/cells.hpp"
#include "cli/decoder.hpp"
#include "cli/explain.hpp"
#include "cli/quoting.hpp"
#include "cli/shortcut.hpp"
#include "cli/wording.hpp"

namespace cli {
namespace {

constexpr std::uint64_t kMostMessages = 20;

std::string answerLine(const ttt::Verdict& verdict) {
  switch (verdict.outcome) {
    case ttt::Outcome::Win: return std::to_string(verdict.cell) + '\n';
    case ttt::Outcome::Draw: return "0\n";
    case ttt::Outcome::IllegalMove: return std::string(kIllegalMoveLine);
    case ttt::Outcome::Unfinished: return "unfinished\n";
    case ttt::Outcome::NotACell: break;
  }
  return "invalid input\n";
}

}  // namespace

Reporter::Reporter(const Options& options, WriteText writeAnswers, WriteText writeMessage)
    : options_(options),
      writeMessage_(std::move(writeMessage)),
      answers_(std::move(writeAnswers)) {}

// Past the limit the text is never made, so a million bad lines stay fast. A message that raises
// the status is shown even then, so that the status always has a visible cause.
template <class MakeText>
void Reporter::message(Status status, LineNumber line, MakeText makeText) {
  if (shownMessages_ < kMostMessages || status > status_) {
    ++shownMessages_;
    print(place(line) + ": " + makeText());
  } else {
    ++hiddenMessages_;
  }
  status_ = std::max(status_, status);
}

void Reporter::answer(LineNumber line, const ttt::Verdict& verdict, const std::vector<int>& moves) {
  ++games_;
  if (options_.explain) {
    if (games_ > 1) answers_.append("\n");
    answers_.append("Game " + std::to_string(games_) + " (" + place(line) + "), answer: ");
  }
  answers_.append(answerLine(verdict));
  if (options_.explain && !moves.empty()) answers_.append(explain(options_.size, verdict, moves));

  if (verdict.outcome != ttt::Outcome::Unfinished) return;
  message(Status::BadInput, line, [&] {
    return "unfinished after " + counted(moves.size(), "move") + ": no one has won yet";
  });
}

std::uint64_t Reporter::tryShortcut(std::string_view& text) {
  if (options_.size != 3 || options_.explain) return 0;
  const std::uint64_t answered = answerPlainLines(text, answers_);
  games_ += answered;
  return answered;
}

void Reporter::ignoredMoves(std::uint64_t count) {
  if (options_.explain && count > 0) {
    answers_.append(counted(count, "later move") + (count == 1 ? " was" : " were") + " ignored.\n");
  }
}

void Reporter::title(LineNumber line, std::string_view text) {
  message(Status::Ok, line, [&] {
    return "skipped " + quote(text) + " as a title or header; every column below is read as a move";
  });
}

void Reporter::notACell(LineNumber line, int move, std::string_view field) {
  message(Status::BadInput, line, [&] {
    return "move " + std::to_string(move) + ": " +
           whyNotACell(field, options_.size * options_.size);
  });
}

void Reporter::unsupportedEncoding() {
  answer(1, {ttt::Outcome::NotACell}, {});
  problem(Status::BadInput, 1,
          std::string("this looks like UTF-32, or UTF-16 without its mark; ") + kEncodingAdvice);
}

void Reporter::problem(Status status, LineNumber line, const std::string& text) {
  message(status, line, [&] { return text; });
}

Status Reporter::finish() {
  flush();
  if (hiddenMessages_ > 0) print(counted(hiddenMessages_, "more message") + " not shown");
  if (games_ == 0 && status_ != Status::Trouble) {
    print(std::string("no game in the input; try: ") + kExampleCommand);
    status_ = Status::BadInput;
  }
  return status_;
}

void Reporter::print(const std::string& text) {
  flush();  // Keeps a message beside its answer where both go to one terminal.
  writeMessage_("ttt: " + text + '\n');
}

std::string Reporter::place(LineNumber line) const {
  return escape(file_) + (line == 0 ? "" : ":" + std::to_string(line));
}

}  // namespace cli

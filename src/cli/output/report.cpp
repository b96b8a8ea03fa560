#include "cli/output/report.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "cli/output/explain.hpp"

namespace cli {

constexpr std::uint64_t kMostMessages = 20;

void flushAnswers(std::FILE* answers) {
  if (std::fflush(answers) == 0 && std::ferror(answers) == 0) return;
  const int code = errno;
  if (code == EPIPE) {
    // The reader has left. End as quietly as when the parent does not ignore this signal.
    std::signal(SIGPIPE, SIG_DFL);
    std::raise(SIGPIPE);
  }
  throw std::system_error(code, std::generic_category(), "cannot write the answers");
}

void Report::answer(LineNumber line, const ttt::Verdict& verdict, const std::vector<int>& moves) {
  ++games_;
  if (options_.explain) {
    std::fprintf(answers_, "%sGame %s (%s), answer: ", games_ > 1 ? "\n" : "",
                 std::to_string(games_).c_str(), place(line).c_str());
  }
  writeAnswer(verdict, answers_);
  if (options_.explain && !moves.empty()) {
    std::fputs(explain(options_.size, verdict, moves).c_str(), answers_);
  }
}

void Report::ignoredMoves(std::uint64_t count) {
  if (!options_.explain || count == 0) return;
  std::fprintf(answers_, "%s %s ignored.\n", counted(count, "later move").c_str(),
               count == 1 ? "was" : "were");
}

bool Report::hides(Status status) {
  if (shownMessages_ < kMostMessages || status > status_) return false;
  ++hiddenMessages_;
  return true;
}

void Report::message(Status status, LineNumber line, const std::string& text) {
  if (hides(status)) return;
  ++shownMessages_;
  status_ = std::max(status_, status);
  print(place(line) + ": " + text);
}

Status Report::finish() {
  flushAnswers(answers_);
  if (hiddenMessages_ > 0) print(counted(hiddenMessages_, "more message") + " not shown");
  if (games_ == 0 && status_ != Status::Trouble) {
    print(std::string("no game in the input; try: ") + kExampleCommand);
    status_ = Status::BadInput;
  }
  return status_;
}

void Report::print(const std::string& text) {
  flushAnswers(answers_);  // Keeps a message beside its answer where both go to one terminal.
  std::fprintf(messages_, "ttt: %s\n", text.c_str());
}

std::string Report::place(LineNumber line) const {
  return escape(file_) + (line == 0 ? "" : ":" + std::to_string(line));
}

}  // namespace cli

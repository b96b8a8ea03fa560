// All that a run says: the answers, the messages and the exit status.
#pragma once

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

#include "cli/options.hpp"
#include "cli/output/explain.hpp"

namespace cli {

constexpr const char* kExampleCommand = "echo \"1 4 2 5 3\" | ttt";

enum class Status { Ok = 0, BadInput = 1, Trouble = 2 };

// Writes a game's one line. A digit takes no call into the C library, which the shortcut needs.
inline void writeAnswer(const ttt::Verdict& verdict, std::FILE* answers) {
  const int number = verdict.outcome == Outcome::Win ? verdict.cell : 0;
  if (verdict.outcome == Outcome::IllegalMove) {
    std::fputs("illegal move", answers);
  } else if (verdict.outcome == Outcome::Unfinished) {
    std::fputs("unfinished", answers);
  } else if (verdict.outcome == Outcome::NotACell) {
    std::fputs("invalid input", answers);
  } else if (number > 9) {
    std::fprintf(answers, "%d", number);
  } else {
    putc_unlocked('0' + number, answers);
  }
  putc_unlocked('\n', answers);
}

// Throws if anything could not be written.
inline void flushAnswers(std::FILE* answers) {
  if (std::fflush(answers) == 0 && std::ferror(answers) == 0) return;
  const int code = errno;
  if (code == EPIPE) {
    // The reader has left. End as quietly as when the parent does not ignore this signal.
    std::signal(SIGPIPE, SIG_DFL);
    std::raise(SIGPIPE);
  }
  throw std::system_error(code, std::generic_category(), "cannot write the answers");
}

class Report {
 public:
  Report(const Options& options, std::FILE* answers, std::FILE* messages)
      : options_(options), answers_(answers), messages_(messages) {}

  void beginFile(string_view name) { file_ = name; }
  std::FILE* answers() const { return answers_; }

  void answer(LineNumber line, const ttt::Verdict& verdict, const std::vector<int>& moves) {
    ++games_;
    if (!options_.explain) return writeAnswer(verdict, answers_);
    write((games_ > 1 ? "\nGame " : "Game ") + to_string(games_) + " (" + place(line) +
          "), answer: ");
    writeAnswer(verdict, answers_);
    if (!moves.empty()) write(explain(options_.size, verdict, moves));
  }

  void ignoredMoves(std::uint64_t count) {
    if (!options_.explain || count == 0) return;
    write(counted(count, "later move") + (count == 1 ? " was" : " were") + " ignored.\n");
  }

  // The text of a message past the limit need not be made, so a million bad lines stay fast.
  // One that raises the status is always shown, so the status has a visible cause.
  bool wouldShow(Status status) const { return shownMessages_ < kMostMessages || status > status_; }

  void message(Status status, LineNumber line, const std::string& text) {
    if (!wouldShow(status)) {
      ++hiddenMessages_;
      return;
    }
    ++shownMessages_;
    status_ = std::max(status_, status);
    print(place(line) + ": " + text);
  }

  // A refused table may well have games, so the advice on an input without any would mislead.
  void refusal(LineNumber line, const std::string& text) {
    hasRefused_ = true;
    message(Status::BadInput, line, text);
  }

  Status finish() {
    flushAnswers(answers_);
    if (hiddenMessages_ > 0) print(counted(hiddenMessages_, "more message") + " not shown");
    if (games_ > 0 || hasRefused_ || status_ == Status::Trouble) return status_;
    print(std::string("no game in the input; try: ") + kExampleCommand);
    return Status::BadInput;
  }

 private:
  static constexpr int kMostMessages = 20;

  void write(const std::string& text) { std::fputs(text.c_str(), answers_); }

  void print(const std::string& text) {
    flushAnswers(answers_);  // Keeps a message beside its answer where both go to one terminal.
    std::fprintf(messages_, "ttt: %s\n", text.c_str());
  }

  std::string place(LineNumber line) const {
    return escape(file_) + (line == 0 ? "" : ":" + to_string(line));
  }

  const Options& options_;
  std::FILE* answers_;
  std::FILE* messages_;
  string_view file_;
  Status status_ = Status::Ok;
  std::uint64_t games_ = 0;  // without the shortcut's, which never include a file's first
  bool hasRefused_ = false;
  int shownMessages_ = 0;
  std::uint64_t hiddenMessages_ = 0;
};

}  // namespace cli

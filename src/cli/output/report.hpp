// All that a run says: the answers, the messages and the exit status.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

#include "cli/options.hpp"
#include "cli/text.hpp"
#include "ttt/referee.hpp"

namespace cli {

constexpr const char* kExampleCommand = "echo \"1 4 2 5 3\" | ttt";

enum class Status { Ok = 0, BadInput = 1, Trouble = 2 };

// Writes a game's one line. It is inline, because the shortcut calls it for every game.
inline void writeAnswer(const ttt::Verdict& verdict, std::FILE* answers) {
  const int number = verdict.outcome == ttt::Outcome::Win ? verdict.cell : 0;
  if (verdict.outcome == ttt::Outcome::IllegalMove) {
    std::fputs("illegal move", answers);
  } else if (verdict.outcome == ttt::Outcome::Unfinished) {
    std::fputs("unfinished", answers);
  } else if (verdict.outcome == ttt::Outcome::NotACell) {
    std::fputs("invalid input", answers);
  } else if (number > 9) {
    std::fprintf(answers, "%d", number);
  } else {
    putc_unlocked('0' + number, answers);
  }
  putc_unlocked('\n', answers);
}

// Throws if anything could not be written.
void flushAnswers(std::FILE* answers);

class Report {
 public:
  Report(const Options& options, std::FILE* answers, std::FILE* messages)
      : options_(options), answers_(answers), messages_(messages) {}

  void beginFile(std::string_view name) { file_ = name; }
  std::FILE* answers() const { return answers_; }

  void answer(LineNumber line, const ttt::Verdict& verdict, const std::vector<int>& moves);
  void ignoredMoves(std::uint64_t count);
  void message(Status status, LineNumber line, const std::string& text);

  // Counts a message past the limit, whose text then need not be made: a million bad lines stay
  // fast. One that raises the status is never hidden, so the status always has a visible cause.
  bool hides(Status status);

  Status finish();

 private:
  void print(const std::string& text);
  std::string place(LineNumber line) const;

  const Options& options_;
  std::FILE* answers_;
  std::FILE* messages_;
  std::string_view file_;
  Status status_ = Status::Ok;
  std::uint64_t games_ = 0;  // without the shortcut's, which never include a file's first
  std::uint64_t shownMessages_ = 0;
  std::uint64_t hiddenMessages_ = 0;
};

}  // namespace cli

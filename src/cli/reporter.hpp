// All that a run says: the answers, the messages and the exit status.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "ttt/referee.hpp"

namespace cli {

using LineNumber = std::uint64_t;  // from 1; 0 stands for the whole file

enum class Status { Ok = 0, BadInput = 1, Trouble = 2 };

class Reporter {
 public:
  Reporter(const Options& options, WriteText writeAnswers, WriteText writeMessage);

  void beginFile(std::string_view name) { file_ = name; }

  void answer(LineNumber line, const ttt::Verdict& verdict, const std::vector<int>& moves);
  void ignoredMoves(std::uint64_t count);

  // Calls answerPlainLines, where the options ask for nothing that it leaves out.
  std::uint64_t tryShortcut(std::string_view& text);

  void title(LineNumber line, std::string_view text);
  void notACell(LineNumber line, int move, std::string_view field);
  void unsupportedEncoding();
  void problem(Status status, LineNumber line, const std::string& text);

  void flush() { answers_.flush(); }
  Status finish();

 private:
  template <class MakeText>
  void message(Status status, LineNumber line, MakeText makeText);
  void print(const std::string& text);
  std::string place(LineNumber line) const;

  const Options& options_;
  WriteText writeMessage_;
  std::string_view file_;
  Status status_ = Status::Ok;
  std::uint64_t games_ = 0;
  std::uint64_t shownMessages_ = 0;
  std::uint64_t hiddenMessages_ = 0;
  Output answers_;
};

}  // namespace cli

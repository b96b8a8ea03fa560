// Lines to games: which lines belong together, and when a game's answer is due.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/reporter.hpp"
#include "ttt/referee.hpp"

namespace cli {

class GameReader {
 public:
  GameReader(int boardSize, Reporter& reporter) : boardSize_(boardSize), reporter_(reporter) {}

  void readLine(std::string_view line);

  // Removes as many lines from the text as the shortcut can answer.
  void readPlainLines(std::string_view& text);

  // Ends the game that is being given a move a line, if there is one.
  void endGame();

  LineNumber linesRead() const { return line_; }

 private:
  void play(std::string_view field);

  int boardSize_;
  Reporter& reporter_;
  LineNumber line_ = 0;
  bool seenGame_ = false;
  std::string foldedLine_;

  // The open game.
  std::optional<ttt::Referee> referee_;
  LineNumber firstLine_ = 0;
  std::vector<int> moves_;
  std::uint64_t ignoredMoves_ = 0;
};

}  // namespace cli

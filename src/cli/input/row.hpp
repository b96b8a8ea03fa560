// What is left of a line for the referee.
#pragma once

#include "cli/input/fields.hpp"

namespace cli {

// The game that the lines above have started, if any.
struct OpenGame {
  std::size_t moves;
  bool isDecided;
};

struct Row {
  Row(string_view text, int cellCount)
      : moves(text, hasOneDigitCells(cellCount)),
        start(skipSpaces(text).data()),
        endsOpenGame(moves.empty() && !moves.isOnlyAComment()) {}

  Fields moves;
  const char* start;  // where the labels end, or else the first text of the line
  bool endsOpenGame;  // as a blank line or a new label does

  // Only a table sets these.
  bool hasLabels = false;
  bool standsAlone = false;  // as a game, even if it has only one move
  string_view readOn;        // the last of the moves, in columns that rows above left out
};

}  // namespace cli

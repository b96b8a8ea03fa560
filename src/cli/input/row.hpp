// What a file's opening lines and its table give to `games`: moves to play, or something to say.
#pragma once

#include <string>
#include <vector>

#include "cli/text.hpp"

namespace cli {

struct Row {
  enum class Kind {
    // The text holds moves.
    PlainLine,
    GameInOneColumn,
    GameInColumns,
    Move,
    // The text is a message, if there is one.
    EndOfGame,  // after a Move or an Invalid
    Invalid,
    NoMoves,
    Note,
    Refusal,    // The rest of the file is not read.
    PastLimit,  // Nor is it here.
  };

  Kind kind;
  LineNumber line;
  std::string text = {};
  std::uint64_t count = 1;  // of neighbouring games with NoMoves
};

using Rows = std::vector<Row>;

}  // namespace cli

// A shortcut for the commonest line: a finished 3 x 3 game, as digits with single spaces.
#pragma once

#include <cstdio>

#include "cli/input/lines.hpp"

namespace cli {

// Answers such lines, up to the first of any other kind. Returns how many it took.
LineNumber answerPlainLines(Lines& lines, std::FILE* answers);

}  // namespace cli

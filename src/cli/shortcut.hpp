// A shortcut for the commonest input: a finished 3 x 3 game as digits with single spaces.
#pragma once

#include <cstdint>
#include <string_view>

#include "cli/output.hpp"

namespace cli {

// Answers such lines and removes them from the text, up to the first line of any other kind,
// which is the general parser's to read. Returns how many it answered.
std::uint64_t answerPlainLines(std::string_view& text, Output& answers);

}  // namespace cli

// A game as a picture and a sentence.
#pragma once

#include <string>
#include <vector>

#include "ttt/referee.hpp"

namespace cli {

// `moves` ends with the move that the verdict is about.
std::string explain(int size, const ttt::Verdict& verdict, const std::vector<int>& moves);

}  // namespace cli

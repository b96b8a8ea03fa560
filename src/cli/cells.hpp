// A field to a cell, or to the reason why it is none.
#pragma once

#include <string>
#include <string_view>

namespace cli {

// Returns the cell, from 1 to cellCount, or 0.
int readCell(std::string_view field, int cellCount);

std::string whyNotACell(std::string_view field, int cellCount);

}  // namespace cli

// Pieces of English that messages and explanations share.
#pragma once

#include <cstdint>
#include <string>

namespace cli {

// "1 move", "2 moves".
inline std::string counted(std::uint64_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

constexpr const char* kExampleCommand = "echo \"1 4 2 5 3\" | ttt";

}  // namespace cli

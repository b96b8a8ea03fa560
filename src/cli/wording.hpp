// Pieces of English that several parts share.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace cli {

// "1 move", "2 moves".
inline std::string counted(std::uint64_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

constexpr std::string_view kIllegalMoveLine = "illegal move\n";
constexpr const char* kExampleCommand = "echo \"1 4 2 5 3\" | ttt";

}  // namespace cli

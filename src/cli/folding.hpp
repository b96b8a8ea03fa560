// Replaces the Unicode forms of spaces, digits and punctuation with their ASCII ones.
#pragma once

#include <string>
#include <string_view>

namespace cli {

// Returns the line itself if it is ASCII, else a view of `storage`.
std::string_view foldToAscii(std::string_view line, std::string& storage);

}  // namespace cli

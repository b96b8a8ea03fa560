// Checks a file's raw bytes against what the judge problem promises.
#pragma once

#include <string>
#include <string_view>

namespace cli {

// A valid file has at most 18 bytes, so the first fault of any other shows within this many.
constexpr std::size_t kStrictBytesNeeded = 24;

// Returns the first broken promise, or nothing.
std::string brokenPromise(std::string_view fileStart);

}  // namespace cli

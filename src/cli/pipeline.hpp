// Takes one file from bytes to answers.
#pragma once

#include <functional>
#include <string_view>

#include "cli/options.hpp"
#include "cli/reporter.hpp"

namespace cli {

// Waits for more bytes and returns them; none at the end of the file. It may throw.
using ReadBytes = std::function<std::string_view()>;

void refereeFile(const ReadBytes& read, const Options& options, Reporter& reporter);

}  // namespace cli

// The one loop: the next line, its fields, the referee, the answer.
#pragma once

#include <functional>
#include <string_view>

#include "cli/options.hpp"
#include "cli/output/report.hpp"

namespace cli {

// Waits for more bytes and returns them; none at the end of the file. It may throw.
using ReadBytes = std::function<std::string_view()>;

// Returns how many lines the shortcut took, which the output cannot show.
LineNumber refereeFile(const ReadBytes& read, const Options& options, Report& report);

}  // namespace cli

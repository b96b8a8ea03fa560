// Makes input safe to show in a message.
#pragma once

#include <string>
#include <string_view>

namespace cli {

// Writes control characters, invisible ones and stray bytes as \xNN.
std::string escape(std::string_view text);

// The first few characters, escaped, between single quotes.
std::string quote(std::string_view text);

}  // namespace cli

#include "cli/text.hpp"

#include <utf8cpp/utf8.h>

namespace cli {
namespace {

constexpr int kLongestQuote = 24;

bool isShownAsItIs(char32_t c) {
  return c >= ' ' && !within(c, 0x7F, 0xA0) && !within(c, 0x2000, 0x200F) &&
         !within(c, 0x2028, 0x202F) && !within(c, 0x2060, 0x206F) && c != 0xFEFF && c != kNotUtf8;
}

}  // namespace

char32_t takeCharacter(std::string_view& text) {
  const std::string_view start = text.substr(0, 4);  // the longest character
  const bool isStray = utf8::find_invalid(start.begin(), start.end()) == start.begin();
  const char* next = text.data();
  const char32_t character = isStray ? kNotUtf8 : utf8::unchecked::next(next);
  text.remove_prefix(isStray ? 1 : static_cast<std::size_t>(next - text.data()));
  return character;
}

std::string escape(std::string_view text) {
  constexpr char kHex[] = "0123456789ABCDEF";
  std::string escaped;
  while (!text.empty()) {
    const std::string_view before = text;
    const bool shown = isShownAsItIs(takeCharacter(text));
    for (const char byte : before.substr(0, before.size() - text.size())) {
      if (shown) {
        escaped += byte;
      } else {
        escaped += {'\\', 'x', kHex[byte >> 4 & 15], kHex[byte & 15]};
      }
    }
  }
  return escaped;
}

std::string quote(std::string_view text) {
  std::string_view rest = text;
  for (int i = 0; i < kLongestQuote && !rest.empty(); ++i) takeCharacter(rest);
  text.remove_suffix(rest.size());
  return "'" + escape(text) + (rest.empty() ? "'" : "...'");
}

std::string counted(std::uint64_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

}  // namespace cli

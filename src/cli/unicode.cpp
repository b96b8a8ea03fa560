#include "cli/unicode.hpp"

namespace cli {
namespace {

// Both are indexed by the number of bytes that follow the first.
constexpr char32_t kSmallest[] = {0, 0x80, 0x800, 0x10000};
constexpr char32_t kLeadMark[] = {0, 0xC0, 0xE0, 0xF0};

std::size_t countFollowers(const char32_t (&thresholds)[4], char32_t value) {
  std::size_t followers = 3;
  while (value < thresholds[followers]) --followers;
  return followers;
}

}  // namespace

char32_t takeCharacter(std::string_view& text) {
  const char32_t lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;

  const std::size_t followers = countFollowers(kLeadMark, lead);
  if (followers == 0 || followers > text.size()) return kNotUtf8;
  char32_t character = lead - kLeadMark[followers];
  for (const char byte : text.substr(0, followers)) {
    if ((byte & 0xC0) != 0x80) return kNotUtf8;
    character = character << 6 | static_cast<char32_t>(byte & 0x3F);
  }
  const bool isSurrogate = within(character, 0xD800, 0xDFFF);
  if (!within(character, kSmallest[followers], 0x10FFFF) || isSurrogate) return kNotUtf8;
  text.remove_prefix(followers);
  return character;
}

void appendUtf8(std::string& text, char32_t character) {
  std::size_t followers = countFollowers(kSmallest, character);
  text += static_cast<char>(kLeadMark[followers] | character >> 6 * followers);
  while (followers-- > 0) text += static_cast<char>(0x80 | (character >> 6 * followers & 0x3F));
}

bool isUtf8Text(std::string_view text) {
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    if (character == 0 || character == kNotUtf8) return false;
  }
  return true;
}

}  // namespace cli

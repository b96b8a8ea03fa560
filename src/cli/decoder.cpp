#include "cli/decoder.hpp"

#include "cli/unicode.hpp"

namespace cli {

using namespace std::string_view_literals;

std::string_view Decoder::decode(std::string_view bytes) {
  if (encoding_ == Encoding::Utf8) return bytes;
  const bool atEnd = bytes.empty();
  held_ += bytes;
  if (encoding_ == Encoding::Unknown) encoding_ = detect(held_, atEnd);
  if (encoding_ == Encoding::Utf8) return held_;
  if (encoding_ == Encoding::Utf16Little || encoding_ == Encoding::Utf16Big) decodeUtf16(atEnd);
  return text_;
}

Decoder::Encoding Decoder::detect(std::string_view start, bool atEnd) {
  const std::string_view two = start.substr(0, 2);
  const std::string_view four = start.substr(0, 4);
  const bool mayBeWide = two == "\xFF\xFE" || two.find('\0') != std::string_view::npos;
  if (!atEnd && start.size() < (mayBeWide ? 4U : 2U)) return Encoding::Unknown;

  if (four == "\xFF\xFE\0\0"sv || four == "\0\0\xFE\xFF"sv) return Encoding::Unsupported;
  if (two == "\xFF\xFE") return Encoding::Utf16Little;
  if (two == "\xFE\xFF") return Encoding::Utf16Big;

  // Without a mark, the zeros around ASCII give UTF-16 and UTF-32 away.
  std::string shape;
  for (const char byte : four) shape += byte == 0 ? '0' : 'x';
  const bool isWide = shape == "x0x0" || shape == "0x0x" || shape == "x000" || shape == "000x";
  return isWide ? Encoding::Unsupported : Encoding::Utf8;
}

char32_t Decoder::utf16Unit(std::size_t offset) const {
  const char32_t first = static_cast<unsigned char>(held_[offset]);
  const char32_t second = static_cast<unsigned char>(held_[offset + 1]);
  return encoding_ == Encoding::Utf16Big ? first << 8 | second : second << 8 | first;
}

void Decoder::decodeUtf16(bool atEnd) {
  text_.clear();
  std::size_t offset = 0;
  for (; offset + 2 <= held_.size(); offset += 2) {
    char32_t character = utf16Unit(offset);
    if (within(character, 0xD800, 0xDBFF)) {
      if (offset + 4 > held_.size()) break;
      if (const char32_t low = utf16Unit(offset + 2); within(low, 0xDC00, 0xDFFF)) {
        character = 0x10000 + ((character - 0xD800) << 10) + (low - 0xDC00);
        offset += 2;
      }
    }
    appendUtf8(text_, character);
  }
  held_.erase(0, offset);
  // Half a character is damage, unless it is the one-byte Ctrl-Z that Windows' `copy` appends.
  if (atEnd && !held_.empty() && held_ != "\x1A") text_ += '\xFF';
}

}  // namespace cli

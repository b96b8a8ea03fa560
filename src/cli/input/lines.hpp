// Bytes to lines of UTF-8, which end in LF, CRLF or CR. The bytes may be cut anywhere.
#pragma once

#include <cstring>
#include <optional>
#include <utility>

#include "cli/text.hpp"

namespace cli {

constexpr const char* kEncodingAdvice = "ttt reads UTF-8, and UTF-16 with a byte-order mark";
constexpr std::size_t kLongestLine = std::size_t{64} << 20;

enum class Encoding { Unknown, Utf8, Utf16Little, Utf16Big, Unsupported };

inline Encoding encodingOf(string_view start, bool atEnd) {
  using namespace std::string_view_literals;
  const string_view two = start.substr(0, 2);
  const string_view four = start.substr(0, 4);
  const bool mayBeWide = two == "\xFF\xFE" || two.find('\0') != kNone;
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

// Moves the whole characters from `bytes` to `text`.
inline void decodeUtf16(std::string& bytes, bool isBigEndian, std::string& text) {
  const auto unitAt = [&](std::size_t offset) {
    const auto high = static_cast<unsigned char>(bytes[offset + (isBigEndian ? 0 : 1)]);
    const auto low = static_cast<unsigned char>(bytes[offset + (isBigEndian ? 1 : 0)]);
    return static_cast<char16_t>(high << 8 | low);
  };
  std::size_t offset = 0;
  for (; offset + 2 <= bytes.size(); offset += 2) {
    const bool opensPair = within(unitAt(offset), 0xD800, 0xDBFF);
    if (opensPair && offset + 4 > bytes.size()) break;
    if (opensPair && within(unitAt(offset + 2), 0xDC00, 0xDFFF)) {
      const char16_t pair[] = {unitAt(offset), unitAt(offset + 2)};
      utf8::utf16to8(std::begin(pair), std::end(pair), std::back_inserter(text));
      offset += 2;
    } else {
      utf8::unchecked::append(unitAt(offset), std::back_inserter(text));
    }
  }
  bytes.erase(0, offset);
}

class Lines {
 public:
  // No bytes means the end of the file. What cannot be decoded becomes bytes that are not UTF-8,
  // which only the field that holds them minds.
  void add(string_view bytes) {
    atEnd_ = bytes.empty();
    text_.erase(0, std::exchange(start_, 0));
    (encoding_ == Encoding::Utf8 ? text_ : undecoded_) += bytes;
    if (encoding_ == Encoding::Unknown) {
      encoding_ = encodingOf(undecoded_, atEnd_);
      if (encoding_ == Encoding::Utf8) text_.swap(undecoded_);
    }
    if (encoding_ == Encoding::Utf16Little || encoding_ == Encoding::Utf16Big) {
      decodeUtf16(undecoded_, encoding_ == Encoding::Utf16Big, text_);
      // Half a character is damage, unless it is the one-byte Ctrl-Z that Windows' `copy` appends.
      if (atEnd_ && !undecoded_.empty() && undecoded_ != "\x1A") text_ += '\xFF';
    }
    if (atEnd_) text_ += '\n';  // The last line may lack its own.
    skipLfAfterCr();
  }

  // The next whole line, if it has come. It lasts until more bytes are added.
  std::optional<string_view> next() {
    const string_view rest = string_view(text_).substr(start_);
    // A NUL stops strcspn too: the one that ends the text, or one inside the line.
    const auto stopAfter = [&](std::size_t from) {
      return from + std::strcspn(rest.data() + from, "\r\n");
    };
    std::size_t length = stopAfter(searched_);
    while (length < rest.size() && rest[length] == '\0') length = stopAfter(length + 1);
    searched_ = length;
    if (length == rest.size() || isTooLong()) return std::nullopt;

    skip(std::exchange(searched_, 0) + 1, 1);
    // A CR ends the line at once: waiting to see whether an LF follows would hold its answer back.
    afterCr_ = rest[length] == '\r';
    skipLfAfterCr();
    return rest.substr(0, length);
  }

  // For the shortcut: the text after that line, up to a NUL, and a way past some of it.
  const char* unread() const { return &text_[start_]; }
  void skip(std::size_t bytes, LineNumber lines) {
    start_ += bytes;
    number_ += lines;
  }

  LineNumber number() const { return number_; }
  bool isTooLong() const { return searched_ > kLongestLine; }
  bool isUnsupported() const { return encoding_ == Encoding::Unsupported; }
  bool wantsMore() const { return !atEnd_ && !isTooLong() && !isUnsupported(); }

 private:
  void skipLfAfterCr() {
    if (start_ < text_.size() && std::exchange(afterCr_, false) && text_[start_] == '\n') ++start_;
  }

  Encoding encoding_ = Encoding::Unknown;
  std::string undecoded_;
  std::string text_;
  std::size_t start_ = 0;     // of the next line in text_
  std::size_t searched_ = 0;  // how much of that line is known to hold no line end
  LineNumber number_ = 0;
  bool afterCr_ = false;
  bool atEnd_ = false;
};

}  // namespace cli

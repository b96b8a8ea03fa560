// Bytes to UTF-8. The bytes may be cut anywhere, and none is held back without need.
#pragma once

#include <string>
#include <string_view>

namespace cli {

constexpr const char* kEncodingAdvice = "ttt reads UTF-8, and UTF-16 with a byte-order mark";

class Decoder {
 public:
  // No bytes means the end of the file. The result lasts until the next call. What cannot be
  // decoded comes out as bytes that are not UTF-8, which only the field that holds them minds.
  std::string_view decode(std::string_view bytes);

  // True for UTF-32, and for UTF-16 without its mark. Such a file gives no text at all.
  bool isUnsupported() const { return encoding_ == Encoding::Unsupported; }

 private:
  enum class Encoding { Unknown, Utf8, Utf16Little, Utf16Big, Unsupported };

  static Encoding detect(std::string_view start, bool atEnd);
  char32_t utf16Unit(std::size_t offset) const;
  void decodeUtf16(bool atEnd);

  Encoding encoding_ = Encoding::Unknown;
  std::string held_;
  std::string text_;
};

}  // namespace cli

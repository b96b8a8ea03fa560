// Bytes to lines of UTF-8, which end in LF, CRLF or CR. The bytes may be cut anywhere.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/text.hpp"

namespace cli {

constexpr const char* kEncodingAdvice = "ttt reads UTF-8, and UTF-16 with a byte-order mark";

enum class Encoding { Unknown, Utf8, Utf16Little, Utf16Big, Unsupported };

class Lines {
 public:
  // No bytes means the end of the file. What cannot be decoded becomes bytes that are not UTF-8,
  // which only the field that holds them minds.
  void add(std::string_view bytes);

  // The next whole line, if it has come. It lasts until more bytes are added.
  std::optional<std::string_view> next();
  LineNumber number() const { return number_; }

  // For the shortcut: the text after that line, up to a NUL, and a way past some of it.
  const char* unread() const { return &text_[start_]; }
  void skip(std::size_t bytes, LineNumber lines);

  bool isTooLong() const { return searched_ > kLongestLine; }
  bool isUnsupported() const { return encoding_ == Encoding::Unsupported; }
  bool wantsMore() const { return !atEnd_ && !isTooLong() && !isUnsupported(); }

 private:
  static constexpr std::size_t kLongestLine = std::size_t{64} << 20;

  void skipLfAfterCr();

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

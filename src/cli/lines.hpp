// Text to lines, which end in LF, CRLF or CR. The text may be cut anywhere.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cli {

class LineSplitter {
 public:
  static constexpr std::size_t kLongestLine = std::size_t{64} << 20;

  // Removes the next line from the text. With no line end there, it keeps all of the text for
  // the next call and returns nothing. The line lasts until the next call.
  std::optional<std::string_view> take(std::string_view& text);

  bool isTooLong() const { return tooLong_; }

  // Whether the next byte is certain to begin a line.
  bool isBetweenLines() const { return !inLine_ && !afterCr_; }

 private:
  std::string start_;  // of a line that spans several texts
  bool inLine_ = false;
  bool afterCr_ = false;
  bool tooLong_ = false;
};

}  // namespace cli

#include "cli/lines.hpp"

namespace cli {

std::optional<std::string_view> LineSplitter::take(std::string_view& text) {
  const auto skipLfAfterCr = [&] {
    if (text.empty()) return;
    if (afterCr_ && text.front() == '\n') text.remove_prefix(1);
    afterCr_ = false;
  };
  skipLfAfterCr();
  if (text.empty()) return std::nullopt;

  std::size_t length = 0;
  while (length < text.size() && text[length] != '\n' && text[length] != '\r') ++length;
  std::string_view line = text.substr(0, length);
  text.remove_prefix(length);

  if (!inLine_) start_.clear();
  if (start_.size() + length > kLongestLine) {
    tooLong_ = true;
    return std::nullopt;
  }
  if (inLine_ || text.empty()) line = start_.append(line);
  inLine_ = text.empty();
  if (inLine_) return std::nullopt;

  // A CR ends the line at once: waiting to see whether an LF follows would hold its answer back.
  afterCr_ = text.front() == '\r';
  text.remove_prefix(1);
  skipLfAfterCr();
  return line;
}

}  // namespace cli

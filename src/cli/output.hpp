// Collects answers, so that many games cost one write.
#pragma once

#include <cstring>
#include <functional>
#include <string_view>
#include <utility>

namespace cli {

using WriteText = std::function<void(std::string_view)>;

class Output {
 public:
  // NOLINTNEXTLINE(*UninitializedObject): clearing the buffer would cost a page fault a page.
  explicit Output(WriteText write) : write_(std::move(write)) {}

  void append(std::string_view text) {
    if (text.size() > sizeof buffer_ - used_) {
      flush();
      write_(text);
      return;
    }
    std::memcpy(buffer_ + used_, text.data(), text.size());
    used_ += text.size();
  }

  void flush() {
    if (used_ > 0) write_({buffer_, std::exchange(used_, 0)});
  }

 private:
  WriteText write_;
  std::size_t used_ = 0;
  char buffer_[1 << 16];
};

}  // namespace cli

// The notes on how a file was read, until they are shown.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "cli/text.hpp"

namespace cli {

struct Note {
  LineNumber line;
  std::string text;
};

class Notes {
 public:
  void startLine(LineNumber number) { number_ = number; }
  [[gnu::cold]] void add(std::string text) { ready_.push_back({number_, std::move(text)}); }

  // The note on a title or header waits for its ending, which the next row may decide.
  [[gnu::cold]] void holdSkippedLine(string_view line) {
    addSkippedLine("");
    skipped_ = {number_, "skipped " + quote(line) + " as a title or header"};
  }

  bool holdsSkippedLine() const { return skipped_.has_value(); }

  [[gnu::cold]] void addSkippedLine(const std::string& ending) {
    if (skipped_) ready_.push_back({skipped_->line, skipped_->text + ending});
    skipped_.reset();
  }

  std::vector<Note>& ready() { return ready_; }

 private:
  LineNumber number_ = 0;
  std::optional<Note> skipped_;
  std::vector<Note> ready_;
};

}  // namespace cli

// A line to its fields: without comment, separators, quotes, brackets or trailing empty fields.
// Punctuation out of place stays in its field, which then is not a cell.
#pragma once

#include <string>
#include <string_view>

namespace cli {

// Returns the line itself if it is ASCII, else a view of `storage`.
std::string_view foldToAscii(std::string_view line, std::string& storage);

class Fields {
 public:
  // The line must be folded to ASCII. The board's size tells whether 14253 is five fields or one.
  Fields(std::string_view line, int boardSize);

  bool empty() const { return rest_.empty(); }
  std::string_view take();

  bool isOnlyAComment() const { return isOnlyAComment_; }

  // Whether there are words, and no field starts with a digit.
  bool looksLikeTitle() const;

 private:
  std::string_view rest_;
  bool isOnlyAComment_ = false;
  bool digitsRunTogether_ = false;
};

// Returns the cell, from 1 to cellCount, or 0.
int readCell(std::string_view field, int cellCount);

std::string whyNotACell(std::string_view field, int cellCount);

}  // namespace cli

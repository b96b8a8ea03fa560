// Reads a file's opening lines, which show whether it is a table, and then that table if it is.
#pragma once

#include <memory>
#include <optional>

#include "cli/input/row.hpp"
#include "cli/options.hpp"

namespace cli {

class Opening;
class Table;
struct Start;

class Reader {
 public:
  explicit Reader(const Options& options);
  ~Reader();

  // If so, the lines that follow need no Reader.
  bool isPlain() const { return isPlain_; }

  void add(string_view line, LineNumber number);
  void finish();

  // The caller uses these, and clears them.
  Rows& rows() { return rows_; }

 private:
  void addLineInQuotes(string_view line);
  void addRecord(string_view text, LineNumber number);
  void begin(Start start);
  void end(const std::optional<Row>& fault);

  int cellCount_;
  Rows rows_;
  std::unique_ptr<Opening> opening_;
  std::unique_ptr<Table> table_;
  bool isPlain_ = false;
  bool isTitleInQuotes_ = false;
  std::string joined_;          // the lines of a record whose quotes hide line breaks
  LineNumber lineOfQuote_ = 0;  // its first line, while it is open
};

}  // namespace cli

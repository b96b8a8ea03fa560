#include "cli/input/reader.hpp"

#include <utility>

#include "cli/input/lines.hpp"
#include "cli/input/table/opening.hpp"
#include "cli/input/table/table.hpp"

namespace cli {
namespace {

bool hasOddQuote(string_view line) {
  bool isOdd = false;
  for (auto place = line.find('"'); place != kNone; place = line.find('"', place + 1))
    isOdd = !isOdd;
  return isOdd;
}

// Files that are joined with `cat` have byte-order marks in their middle too.
string_view withoutFileMarks(string_view line) {
  takePrefix(line, "\xEF\xBB\xBF");
  if (!line.empty() && line.back() == '\x1A') line.remove_suffix(1);  // Ctrl-Z
  return line;
}

}  // namespace

Reader::Reader(const Options& options)
    : cellCount_(options.size * options.size),
      opening_(std::make_unique<Opening>(cellCount_, options.columns, rows_)) {}

Reader::~Reader() = default;

void Reader::add(string_view line, LineNumber number) {
  if (lineOfQuote_ != 0) return addLineInQuotes(line);
  line = withoutFileMarks(line);
  // A line break in the first heading makes the start of that heading look like a title.
  if (isTitleInQuotes_ && !table_ && line.find('"') != kNone) {
    isTitleInQuotes_ = false;
    const std::string reopened = '"' + std::string(line);
    if (readLineOfHeadings(reopened, false, cellCount_)) return add(reopened, number);
  }
  if (hasOddQuote(line)) {
    if (table_ ? goesOnInTable(line, table_->separator()) : opening_->goesOnInNextLine(line)) {
      joined_ = line;
      lineOfQuote_ = number;
      return;
    }
    isTitleInQuotes_ = line.front() == '"';
  }
  addRecord(line, number);
}

void Reader::finish() {
  if (lineOfQuote_ == 0) return end({});
  end(Row{Row::Kind::Invalid, lineOfQuote_, "a double quote in this row is never closed"});
}

void Reader::addLineInQuotes(string_view line) {
  if (joined_.size() + 1 + line.size() > kLongestLine) {
    return end(Row{Row::Kind::PastLimit, lineOfQuote_,
                   "with the lines in its double quotes, the row is longer than 64 MiB"});
  }
  joined_.append(" ").append(line);
  if (hasOddQuote(line)) addRecord(withoutFileMarks(joined_), std::exchange(lineOfQuote_, 0));
}

void Reader::addRecord(string_view text, LineNumber number) {
  if (table_) return table_->add(text, number);
  if (auto start = opening_->add(text, number)) begin(std::move(*start));
}

void Reader::begin(Start start) {
  isPlain_ = !start.header;
  if (start.header) {
    table_ = std::make_unique<Table>(std::move(*start.header), start.columns, cellCount_, rows_);
  }
  for (OpeningLine& line : start.lines) {
    if (table_) {
      table_->add(line.text, line.number);
    } else {
      rows_.push_back({Row::Kind::PlainLine, line.number, std::move(line.text)});
    }
  }
}

void Reader::end(const std::optional<Row>& fault) {
  if (!isPlain_ && !table_) begin(opening_->start());
  if (table_) return table_->finish(fault);
  if (fault) rows_.push_back(*fault);
}

}  // namespace cli

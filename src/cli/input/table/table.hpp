// The lines below a header: they become records, wait for the layout, and then are cut.
#pragma once

#include <optional>

#include "cli/input/table/layout.hpp"
#include "cli/input/table/rows.hpp"

namespace cli {

class Table {
 public:
  Table(Header header, std::optional<ColumnRange> columns, int cellCount, Rows& rows)
      : header_(std::move(header)), named_(header_, cellCount), cellCount_(cellCount), rows_(rows) {
    if (columns) use(Layout{*columns}, kNone);
  }

  string_view separator() const { return header_.separator; }

  void add(string_view text, LineNumber number) {
    if (isCommentInTable(text, header_.separator)) return;
    record_.split(text, header_.separator);
    if (record_.size() > kMostColumns) return finish(tooManyColumns(number));
    if (record_.width() == 0 || isHeaderAgain()) return;
    if (cutter_) return cut(record_, number);

    if (record_.width() > columnCount()) named_.mergeSpreadGame(record_, columnCount());
    sample_.push_back({std::exchange(record_, {}), number});
    bytesInSample_ += text.size();
    if (const auto columns = named_.confirmedBy(sample_.back().record)) {
      use(Layout{*columns}, columnCount());
    } else if (sample_.size() == kRowsInSample || bytesInSample_ >= kBytesInSample) {
      choose();
    }
  }

  // A fault may end the table. The rows above it still get their answers.
  [[gnu::cold]] void finish(std::optional<Row> fault) {
    if (!sample_.empty()) choose();
    if (cutter_ && fault && fault->kind == Row::Kind::Invalid) {
      return cutter_->addInvalidGame(*fault);
    }
    if (cutter_) cutter_->finish();
    if (fault) rows_.push_back(*fault);
  }

 private:
  std::size_t columnCount() const { return header_.headings.size(); }

  bool isHeaderAgain() const {
    const std::size_t added = header_.lacksFirstHeading ? 1 : 0;
    for (std::size_t column = added; column < columnCount(); ++column) {
      if (!isSameText(record_[column - added], header_.headings[column].text)) return false;
    }
    return record_.width() <= columnCount();
  }

  [[gnu::cold]] void choose() {
    Choice choice = chooseLayout(header_, sample_, cellCount_);
    if (auto* layout = std::get_if<Layout>(&choice)) return use(std::move(*layout), columnCount());
    rows_.push_back({Row::Kind::Refusal, header_.number, std::get<Refusal>(choice).text});
  }

  [[gnu::cold]] void use(Layout layout, std::size_t mostColumns) {
    const std::string start =
        layout.gameStarts ? "each row has one move, in " : "the moves are in ";
    rows_.push_back({Row::Kind::Note, header_.number, start + header_.describe(layout.columns)});
    mayMerge_ = mostColumns != kNone && !layout.gameStarts && layout.columns.isOneColumn() &&
                header_.headings[layout.columns.first].is({"moves"});
    cutter_.emplace(std::move(layout), mostColumns, cellCount_, rows_);
    for (NumberedRecord& row : std::exchange(sample_, {})) cut(row.record, row.number);
  }

  void cut(Record& row, LineNumber number) {
    if (mayMerge_) named_.mergeSpreadGame(row, columnCount());
    cutter_->cut(row, number);
  }

  Header header_;
  NamedColumns named_;
  int cellCount_;
  Rows& rows_;
  Record record_;
  Sample sample_;
  std::size_t bytesInSample_ = 0;
  std::optional<RowCutter> cutter_;  // once the layout is known
  bool mayMerge_ = false;
};

}  // namespace cli

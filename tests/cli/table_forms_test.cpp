// Headers, labels and error values, in every separator, quoting, encoding and board size.
#include <gtest/gtest.h>

#include <string>
#include <tuple>
#include <vector>

#include "encoders.hpp"
#include "notes.hpp"
#include "transcript.hpp"

namespace {

using Row = std::vector<Text>;

Text number(int value) {
  const std::string digits = std::to_string(value);
  return {digits.begin(), digits.end()};
}

Row counting(int first, int last) {
  Row row;
  for (int value = first; value <= last; ++value) row.push_back(number(value));
  return row;
}

Row operator+(const Text& first, Row rest) {
  rest.insert(rest.begin(), first);
  return rest;
}

enum class Quotes { None, Cells, Line };

class EveryForm : public testing::TestWithParam<std::tuple<Text, Quotes, bool, int>> {
 protected:
  static int size() { return std::get<3>(GetParam()); }

  // Player 1 fills the top row while player 2 starts the second.
  static Row game() {
    Row moves = {u"1"};
    for (int cell = 2; cell <= size(); ++cell) {
      moves.push_back(number(size() + cell - 1));
      moves.push_back(number(cell));
    }
    return moves;
  }
  static std::string answer() { return std::to_string(size()) + "\n"; }

  static Transcript run(const std::vector<Row>& rows) {
    const auto& [separator, quotes, isUtf16, boardSize] = GetParam();
    const Text cellQuote = quotes == Quotes::Cells ? u"\"" : u"";
    const Text lineQuote = quotes == Quotes::Line ? u"\"" : u"";
    Text text;
    for (const Row& row : rows) {
      text += lineQuote;
      for (const Text& cell : row) {
        if (&cell != row.data()) text += separator;
        text.append(cellQuote).append(cell).append(cellQuote);
      }
      text += lineQuote + u"\r\n";
    }
    cli::Options options;
    options.size = boardSize;
    return runTtt(isUtf16 ? asUtf16(text, false) : asUtf8(text), options);
  }

  static void expect(const std::vector<Row>& rows, const std::string& answers,
                     const std::string& note) {
    const Transcript result = run(rows);
    SCOPED_TRACE(testing::PrintToString(rows));
    EXPECT_EQ(result.answers, answers);
    EXPECT_EQ(result.status,
              occurrences(answers, "invalid") == 0 ? cli::Status::Ok : cli::Status::BadInput);
    EXPECT_EQ(occurrences(result.messages, note), 1) << result.messages;
  }
};

INSTANTIATE_TEST_SUITE_P(, EveryForm,
                         testing::Combine(testing::Values(u",", u";", u"\t", u", ", u"，"),
                                          testing::Values(Quotes::None, Quotes::Cells,
                                                          Quotes::Line),
                                          testing::Bool(), testing::Values(3, 4, 12)));

TEST_P(EveryForm, ALabelIsLeftOutWhateverItHolds) {
  for (const Text name : {u"", u"id", u"ID", u"Game", u"No", u"index"}) {
    for (const Row& moves : {Row{u"a", u"b"}, Row{u"Move 1", u"Move 2"}, counting(0, 4)}) {
      for (const Text label :
           {u"1", u"0", u"", u"Ann", u"Game 2", u"#1", u"Game #1", u"#N/A", u"'s"}) {
        expect({name + moves, label + game(), label + game()}, answer() + answer(), kLabels);
      }
    }
  }
}

TEST_P(EveryForm, AnyColumnsBeforeNumberedHeadingsAreLabels) {
  for (const Row& moves :
       {Row{u"m1", u"m2"}, Row{u"第1步", u"第２步"}, Row{u"Ход 1", u"Ход 2"}, counting(0, 4)}) {
    expect({u"game_id" + moves, u"1" + game(), u"1" + game()}, answer() + answer(), kLabels);
    expect({u"日期" + (u"table" + moves), u"2026-01-05" + (u"4" + game()), u"" + (u"" + game())},
           answer() + answer(), kTwoLabels);
  }
}

TEST_P(EveryForm, AGameMayStandInOneColumn) {
  Text moves;
  for (const Text& move : game()) moves += (moves.empty() ? u"" : u" ") + move;
  expect({{u"Game", u"Winner"}, {moves, u"X"}, {moves, u"1"}}, answer() + answer(), "skipped");
  expect({{u"n", u"moves", u"winner"}, {u"1", moves, u"X"}, {u"Ann", u"[" + moves + u"]"}},
         answer() + answer(), kLabels);
}

TEST_P(EveryForm, ARowMayHoldOneMove) {
  std::vector<Row> games = {{u"game", u"move"}};
  std::vector<Row> series = {{u"", u"move"}};
  for (const Text label : {u"1", u"Ann", u"1"}) {
    for (const Text& move : game()) games.push_back({label, move});
  }
  for (const Text& move : game()) series.push_back({number(static_cast<int>(series.size())), move});
  expect(games, answer() + answer() + answer(), "ttt:");
  expect(series, answer(), "ttt:");
}

TEST_P(EveryForm, AHashHeadsLabelsUnlessItStartsAComment) {
  if (std::get<0>(GetParam()) == u"\t" && std::get<1>(GetParam()) != Quotes::Cells) {
    EXPECT_EQ(run({{u"#", u"a", u"b"}, game()}).all(), run({game()}).all());
  } else {
    expect({{u"#", u"Move 1", u"Move 2"}, u"1" + game()}, answer(), kLabels);
  }
}

TEST_P(EveryForm, OtherHeadersAndTitlesLeaveEveryColumn) {
  for (const Row& line : {Row{u"Move 1", u"Move 2"}, Row{u"第 1 步", u"第 2 步", u""},
                          Row{u"idle", u"b"}, Row{u"Game", u"", u""}, Row{u"", u"My games", u""}}) {
    expect({line, game()}, answer(), kNoLabels);
  }
}

TEST_P(EveryForm, AnErrorValueKeepsItsRowInPlace) {
  for (const Text value : {u"#N/A", u"#REF!", u"#VALUE!", u"#DIV/0!", u"#NAME?", u"#NUM!",
                           u"#NULL!", u"#SPILL!", u"#ERROR!"}) {
    const std::string answers = "invalid input\n" + answer();
    const std::string named = "'" + asUtf8(value) + "' is not a cell";
    for (const Row& row : {Row{value}, Row{value, value}, value + game(), Row{u"1", value, u"2"}}) {
      expect({row, game()}, answers, named);
      expect({{u"id", u"a", u"b"}, u"Ann" + row, u"Bo" + game()}, answers, named);
    }
  }
}

TEST_P(EveryForm, NumbersThatMayBeAHeaderArePlayedWithANote) {
  expect({counting(0, 4), game()}, "invalid input\n" + answer(), kMaybeHeader);
  // In order, player 1 gets the anti-diagonal of 3 x 3, and the first column of an even board.
  const std::string inOrder = std::to_string(size() * size() - size() + 1) + "\n";
  const Row allCells = counting(1, size() * size());
  expect({allCells, allCells}, inOrder + inOrder, kMaybeHeader);
  EXPECT_EQ(run({game(), allCells}).messages, "");
  Row withWinner = allCells;
  withWinner.emplace_back(u"Winner");
  expect({withWinner, game()}, inOrder + answer(), kMaybeHeader);
}

}  // namespace

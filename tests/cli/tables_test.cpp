// Headers, labels and error values, in every separator, quoting, encoding and board size.
#include <gtest/gtest.h>

#include <string>
#include <tuple>
#include <vector>

#include "encoders.hpp"
#include "transcript.hpp"

namespace {

using Row = std::vector<Text>;

constexpr const char* kLabels = "the first column labels the rows";
constexpr const char* kNoLabels = "every column below is read as a move";
constexpr const char* kMaybeHeader = "is a header, remove it";

int occurrences(const std::string& text, const std::string& part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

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
}

void expectFile(const std::string& file, const std::string& answers, const std::string& note,
                int notes = 1) {
  const Transcript result = runTtt(file);
  EXPECT_EQ(result.answers, answers) << file;
  EXPECT_EQ(occurrences(result.messages, note), notes) << file << result.messages;
}

TEST(Tables, ALabelEndsAtTheHeadersOwnSeparator) {
  for (const char* row : {"\"Lee, A\",1,4,2,5,3", R"("a ""b"", c",1,4,2,5,3)", "a;b,1,4,2,5,3",
                          "7,\"[1, 4, 2, 5, 3]\"", "Ann,\"[1, 4, 2, 5, 3]\"", "7,14253",
                          "[7,1,4,2,5,3]", "\"7,1,4,2,5,3\" # top row", "# 5,5,5\n7,1 4 2 5 3"}) {
    expectFile(std::string("id,moves\n") + row, "3\n", kLabels);
  }
}

TEST(Tables, ARowWithoutThatSeparatorLosesNothing) {
  for (const char* row : {"1 4 2 5 3", "1;4;2;5;3", "14253", "1 4 2 5 3 # top, row"}) {
    expectFile(std::string("id,moves\n") + row, "3\n", kLabels);
  }
}

TEST(Tables, OneColumnOfMovesBesideLabels) {
  expectFile(",0\n0,1\n1,4\n2,2\n3,5\n4,3\n", "3\n", kLabels);
  expectFile(",moves\n0,1 4 2 5 3\n", "3\n", kLabels);
}

TEST(Tables, ALabelWithoutMovesGetsANote) {
  expectFile("id,a,b\n1,,\n,,\n2,5,5\n", "illegal move\n", "a label without moves");
}

TEST(Tables, TitlesMayStandAroundTheHeader) {
  expectFile("My games,,\nid,a,b\nOpenings,,\n,,\n7,5,5\n", "illegal move\n", kLabels, 2);
  expectFile("id,a,b\n(n),(X),(O)\n7,1,4,2,5,3\n", "3\n", kLabels, 2);
  expectFile("Game, set and match\na,b,c,d,e\n1,4,2,5,3\n", "3\n", kNoLabels);
}

TEST(Tables, SomeLinesAreNoHeader) {
  for (const char* line : {"Round 2", "Round 2,,", "\tRound 2", "Round 2 # one, two", ",1,4,2,5,3",
                           "id,1,4,2,5,3", "Move 1,2"}) {
    expectFile(line + std::string("\n1,4,2,5,3\n"), "invalid input\n3\n", "header", 0);
  }
  expectFile("1,4,2,5,3\nid,a,b\n1,4,2,5,3\n", "3\ninvalid input\n3\n", "header", 0);
  expectFile("1 2 3 4 5 6 7 8 9\n", "7\n", "ttt:", 0);
  expectFile("#N/Apple\n#,1,4,2\n1 4 2 5 3#N/A\n", "3\n", "ttt:", 0);
}

TEST(Tables, LabelsBeforeNumbersFromOneGetANote) {
  expectFile("#,1,2,3\n5,5\n", "illegal move\n", kMaybeHeader);
  expectFile("id,1,2,3\n", "invalid input\n", kMaybeHeader);
}

TEST(Tables, OtherNumbersInOrderGetNoNote) {
  expectFile("0,1\n", "invalid input\n", kMaybeHeader, 0);
  expectFile("1,2,3,4,5,6,7,8\n", "7\n", kMaybeHeader, 0);
  expectFile("2,3,4,5,6,7,8,9,10\n", "7\n", kMaybeHeader, 0);
  expectFile("1,3,4,5,6,7,8,9,10\n", "7\n", kMaybeHeader, 0);
  expectFile("a,b\n1,2,3,4,5,6,7,8,9\n", "7\n", kMaybeHeader, 0);
}

TEST(Tables, HeadingsMayBeInAnyScript) {
  for (const std::string word : {"Ход", "Κίνηση", "Évé", "מהלך", "चाल", "て", "步", "수"}) {
    expectFile(word + " 1," + word + " 2\n5,5\n", "illegal move\n", kNoLabels);
  }
  expectFile("→ 1,→ 2\n5,5\n", "invalid input\nillegal move\n", "header", 0);
}

TEST(Tables, TwoTabsBetweenMovesGetOneNoteAFile) {
  expectFile("5\t5\n1\t\t4\t2\t5\t3\n5\t\t5\n", "illegal move\n3\nillegal move\n", "two tabs");
  expectFile("5\t \t5\n", "illegal move\n", "input:1: read two tabs");
  expectFile("id\ta\tb\tc\n1\t\t5\t5\n", "illegal move\n", "input:2: read two tabs");
  expectFile("\t\t5\t5\t\t\n5\t5\t\t1\n", "illegal move\nillegal move\n", "ttt:", 0);
}

TEST(Tables, ALoneNumberFirstMayBeACount) {
  for (const char* count : {"2", "123", "2,,", "# games\n2"}) {
    expectFile(count + std::string("\n5 5\n"), "unfinished\nillegal move\n", "count of games");
  }
  for (const char* count : {"12", "1000"}) {
    expectFile(count + std::string("\n5 5\n"), "invalid input\nillegal move\n", "count of games");
  }
  expectFile("5 5\n2\n", "illegal move\nunfinished\n", "count of games", 0);
  expectFile("1\n2\n", "unfinished\n", "count of games", 0);
  expectFile("1 2\n", "unfinished\n", "count of games", 0);
}

}  // namespace

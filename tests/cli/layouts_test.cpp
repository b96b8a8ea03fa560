// The layouts of table that released versions read: any moves, between any other columns.
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "notes.hpp"
#include "transcript.hpp"

namespace {

// In these texts, | stands for the table's separator.
struct Part {
  std::string headings;
  std::string cells;
};

// Each game is its cells as digits. The short ones come first too, where they could mislead.
const std::vector<std::string> kGames = {"55", "14253", "121", "142596", "123456879", "123546879"};
const std::vector<std::string> kAnswers = {"illegal move", "3", "illegal move", "6", "9", "0"};

const Part kBoard = {"c1|c2|c3|c4|c5|c6|c7|c8|c9", "X|X|X|O|O||||"};
const std::vector<Part> kNamedLabels = {{}, {"id", "7"}, {"Game", "Game 2"}, {"", "0"}};
const std::vector<Part> kOtherLabels = {
    {"game_id", "7"},      {"date|table", "2026-03-01|2"}, {"player1|player2", "Ann|Bo"},
    {"id|p1|p2", "7|3|8"}, {"a|b|c|d|e|f", "x|x|x|x|x|x"}, kBoard};
const std::vector<Part> kLaterColumns = {{},
                                         {"winner", "X"},
                                         {"length", "9"},
                                         {"winner|line", "X|1 2 3"},
                                         {"note", "\"good game, well played\""},
                                         {"player1|player2", "Ann|Bo"},
                                         {"p1_score|p2_score", "1|1"},
                                         {"elo1|elo2", "1500|1720"},
                                         kBoard};

std::string joined(const std::vector<std::string>& texts, const std::string& separator) {
  std::string all;
  for (const std::string& text : texts) all += (&text == texts.data() ? "" : separator) + text;
  return all;
}

std::string movesOf(const std::string& game, const std::string& separator) {
  std::vector<std::string> moves;
  for (const char cell : game) moves.emplace_back(1, cell);
  return joined(moves, separator);
}

std::string nineColumns(const std::string& game) {
  return movesOf(game, "|") + std::string(9 - game.size(), '|');
}
std::string withSpaces(const std::string& game) { return movesOf(game, " "); }
std::string asQuotedList(const std::string& game) { return "\"[" + movesOf(game, ", ") + "]\""; }

void expectWithEachSeparator(const std::string& table, const std::vector<std::string>& answers,
                             cli::Status status = cli::Status::Ok) {
  for (const char separator : {',', ';', '\t'}) {
    std::string file = table;
    std::replace(file.begin(), file.end(), '|', separator);
    const Transcript result = runTtt(file);
    EXPECT_EQ(result.answers, joined(answers, "\n") + "\n") << file;
    EXPECT_EQ(result.status, status) << file;
  }
}

void expectRead(const Part& before, const std::string& headings,
                std::string (*cellsOf)(const std::string&), const Part& after) {
  const auto line = [&](std::string Part::*text, const std::string& middle) {
    return (before.cells.empty() ? "" : before.*text + "|") + middle +
           (after.cells.empty() ? "" : "|" + after.*text) + "\r\n";
  };
  std::string table = line(&Part::headings, headings);
  for (const std::string& game : kGames) table += line(&Part::cells, cellsOf(game));
  expectWithEachSeparator(table, kAnswers);
}

TEST(Layouts, NumberedHeadingsOrAGameInOneCellBetweenAnyColumns) {
  for (const auto* labels : {&kNamedLabels, &kOtherLabels}) {
    for (const Part& before : *labels) {
      for (const Part& after : kLaterColumns) {
        for (const char* headings :
             {"m1|m2|m3|m4|m5|m6|m7|m8|m9", "Move 0|Move 1|Move 2|Move 3|Move 4|a|b|c|d",
              "move|move.1|move.2|move.3|move.4|move.5|move.6|move.7|move.8"}) {
          expectRead(before, headings, nineColumns, after);
        }
        expectRead(before, "moves", withSpaces, after);
        expectRead(before, "moves", asQuotedList, after);
      }
    }
  }
}

TEST(Layouts, OtherHeadingsAfterANamedLabel) {
  for (const Part& before : kNamedLabels) {
    for (const Part& after : kLaterColumns) {
      for (const char* headings :
           {"X|O|X|O|X|O|X|O|X", "X1|O1|X2|O2|X3|O3|X4|O4|X5", "P1|P2|P1|P2|P1|P2|P1|P2|P1",
            "p1_move1|p2_move1|p1_move2|p2_move2|p1_move3|p2_move3|p1_move4|p2_move4|p1_move5",
            "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth"}) {
        expectRead(before, headings, nineColumns, after);
      }
    }
  }
}

TEST(Layouts, HeadingsThatTakeTurnsAfterAnyLabels) {
  for (const Part& before :
       std::vector<Part>{{"Round", "1"}, {"date|table", "2026-03-01|2"}, {"id|p1|p2", "7|3|8"}}) {
    for (const Part& after : kLaterColumns) {
      for (const char* headings : {"X|O|X|O|X|O|X|O|X", "X1|O1|X2|O2|X3|O3|X4|O4|X5",
                                   "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth"}) {
        expectRead(before, headings, nineColumns, after);
      }
    }
  }
}

// A log holds draws and unfinished games, where a later column could pass for one more move.
TEST(Layouts, QuotesAroundTheGamesChangeNoAnswer) {
  const std::vector<std::string> games = {"5", "1425", "123546879", "14253",   "55",
                                          "9", "14",   "1425376",   "12354687"};
  for (const Part& before : {Part{}, Part{"id|", "7|"}, Part{"name|table|", "Ann|2|"}}) {
    for (const Part& after : std::vector<Part>{{"length", "9"},
                                               {"expected", "3"},
                                               {"winner|line", "X|1 2 3"},
                                               {"note", "\"good game, well played\""},
                                               {"score1|score2", "|1"}}) {
      for (const std::string quote : {"", "\""}) {
        std::string inOneColumn = before.headings + "moves|" + after.headings + "\n";
        std::string inNine =
            before.headings + "m1|m2|m3|m4|m5|m6|m7|m8|m9|" + after.headings + "\n";
        for (const std::string& game : games) {
          inOneColumn +=
              joined({before.cells, quote, withSpaces(game), quote, "|", after.cells, "\n"}, "");
          inNine += joined({before.cells, quote, movesOf(game, joined({quote, "|", quote}, "")),
                            quote, std::string(10 - game.size(), '|'), after.cells, "\n"},
                           "");
        }
        for (const std::string& table : {inOneColumn, inNine}) {
          expectWithEachSeparator(table,
                                  {"unfinished", "unfinished", "0", "3", "illegal move",
                                   "unfinished", "unfinished", "3", "unfinished"},
                                  cli::Status::BadInput);
        }
      }
    }
  }
}

// Each game of one move is also the cell of a label or of a later column.
TEST(Layouts, GamesOfOneMoveKeepToTheGamesColumn) {
  for (const std::string heading : {"moves", "sequence"}) {
    // Under another heading, only a whole game above shows the column.
    std::vector<std::string> games = {"14253", "1", "1", "123546879", "2", "55"};
    std::vector<std::string> answers = {"3", "unfinished", "unfinished",
                                        "0", "unfinished", "illegal move"};
    if (heading == "moves") {
      games.insert(games.begin(), "1");
      answers.insert(answers.begin(), "unfinished");
    }
    for (const Part& before :
         {Part{"id|", "1|"}, Part{"x|o|", "Ann|Bo|"}, Part{"round|table|", "1|2|"}}) {
      for (const Part& after : {Part{}, Part{"|length", "|1"}, Part{"|winner|score", "|X|1"}}) {
        for (const auto cellOf : {withSpaces, asQuotedList}) {
          std::string table = before.headings + heading + after.headings + "\n";
          for (const std::string& game : games)
            table += before.cells + cellOf(game) + after.cells + "\n";
          expectWithEachSeparator(table, answers, cli::Status::BadInput);
        }
      }
    }
  }
}

TEST(Layouts, ALogWithoutAHeaderThatEndsInACountOfMoves) {
  const auto expectLog = [](std::string (*cellsOf)(const std::string&), const char* between) {
    std::string log;
    for (const std::string& game : kGames) {
      log += cellsOf(game) + between + std::to_string(game.size()) + "\r\n";
    }
    expectWithEachSeparator(log, kAnswers);
  };
  for (const char* between : {"||", "|||", "|0|0|", "|draw|", "|X|row|"}) {
    expectLog(nineColumns, between);
    expectLog(withSpaces, between);
  }
  expectLog(withSpaces, "|");
}

TEST(Layouts, ADecimalCommaOrAWinningLineBeforeTheMoves) {
  for (const Part& before : std::vector<Part>{{"id|minutes", "7|\"2,5\""},
                                              {"minutes", "\"3,3\""},
                                              {"line|minutes", "1 2 3|\"4,05\""},
                                              {"corners", "\"[1, 3, 7, 9]\""}}) {
    for (const Part& after : kLaterColumns) {
      expectRead(before, "m1|m2|m3|m4|m5|m6|m7|m8|m9", nineColumns, after);
      expectRead(before, "X|O|X|O|X|O|X|O|X", nineColumns, after);
      expectRead(before, "moves", withSpaces, after);
      expectRead(before, "moves", asQuotedList, after);
    }
  }
  expectFile("game;minutes;m1;m2;m3;m4;m5\n1;2,5;1;4;2;5;3\n2;3,3;5;5;;;\n", "3\nillegal move\n",
             "under 'm1'");
}

TEST(Layouts, AWholeGameDoesNotGiveWayToLaterColumns) {
  const Part times = {"t1|t2|t3|t4|t5", "2|1|3|1|4"};
  expectRead({}, "moves", withSpaces, times);
  expectRead({}, "moves", asQuotedList, times);
  expectRead({}, "moves", withSpaces, {"other", "9 1 8 2 7"});
  expectFile("moves;t1;t2;t3;t4;t5\n1 4 x 5 3 6;5;5\n", "invalid input\n", "under 'moves'");
  cli::Options twoByTwo;
  twoByTwo.size = 2;
  EXPECT_EQ(runTtt("moves,t1,t2,t3,t4,t5\n1 2 3,4,4\n", twoByTwo).answers, "3\n");
}

TEST(Layouts, AShortGameStaysInTheColumnOfAWholeOne) {
  expectWithEachSeparator(
      "id|moves|t1|t2|t3|t4|t5\n1|\"1,4,2,5,3\"|2|3|1|4|2\n2|\"5,5\"|2|3|||\n"
      "3|\"5,1,3,2,7\"|1|1|2|4|2\n",
      {"3", "illegal move", "7"});
  EXPECT_EQ(runTtt("id,moves,seconds\n1,\"1,4,2,5,3\",\"2,3,1,4,2\"\n2,\"1,4,2,5\",\"2,3,2,4\"\n")
                .answers,
            "3\nunfinished\n");
  // A column that was the game only for lack of another still gives way.
  expectWithEachSeparator("name|minutes|moves\nAnn|\"5,5\"|\nBo|\"2,5\"|1 4 2 5 3\n",
                          {"illegal move", "3"});
}

TEST(Layouts, ALaterLabelThatLooksLikeAWholeGameDoesNotTakeOver) {
  expectWithEachSeparator("opening|moves\n1 4|1 4 2 5 3\n5 5|5 5\n5 1|5 1 3 2 7\n",
                          {"3", "illegal move", "7"});
  // The first column is still remembered after that label.
  expectWithEachSeparator(
      "opening|moves|seconds\n1 4|1 4 2 5 3|2 1 3\n5 5|5 5|1 2\n1 2|\"1,1\"|1 4 2 5 3\n",
      {"3", "illegal move", "illegal move"});
}

TEST(Layouts, WithoutAWholeGameTheFirstColumnWithSeveralMovesIsTheGame) {
  expectFile("name;moves;line\nAnn;5,5;1 2 3\n", "illegal move\n", "under 'moves'");
  expectFile("name,a,b,c\nAnn,1 4,2 5,3\n", "3\n", "under 'a'");
  expectFile("name,moves\nAnn,1 4 2 #or,5 5\n", "unfinished\n", "under 'moves'");
  expectFile("name,a,a2,c,d,e,f,g\nAnn,1 4,2,5,3,6,7,8 8\n", "3\n", "under 'a'");
}

TEST(Layouts, ALaterRunOfNumbersIsNotTheMoves) {
  for (const auto* labels : {&kNamedLabels, &kOtherLabels}) {
    for (const Part& before : *labels) {
      expectRead(before, "m1|m2|m3|m4|m5|m6|m7|m8|m9", nineColumns,
                 {"t1|t2|t3|t4|t5|t6|t7|t8|t9|t10", "2|2|1|3|1|4|4|9|9|9"});
    }
  }
}

TEST(Layouts, ARowAMoveWithTheNumberOfItsGame) {
  for (const char* header : {"game|move\n", "id|move\n", "no|cell\n"}) {
    for (const long first : {0, 1}) {  // The first game has two moves, or more.
      std::string table = header;
      for (auto game = kGames.begin() + first; game != kGames.end(); ++game) {
        for (const char cell : *game) table += "g" + *game + "|" + cell + "\n";
      }
      expectWithEachSeparator(table, {kAnswers.begin() + first, kAnswers.end()});
    }
  }
}

TEST(Layouts, AScoreSheetWithTheNumberOfEachRound) {
  for (const char* header : {"no|move\n", "NO|move\n", "\"#\"|move\n"}) {
    for (std::size_t game = 0; game < kGames.size(); ++game) {
      std::string table = header;
      for (std::size_t move = 0; move < kGames[game].size(); ++move) {
        table += std::to_string(move / 2 + 1) + "|" + kGames[game][move] + "\n";
      }
      expectWithEachSeparator(table, {kAnswers[game]});
    }
  }
}

}  // namespace

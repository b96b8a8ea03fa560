// Files without a header: titles, joined moves, and lines that could mean two things.
#include <gtest/gtest.h>

#include <string>

#include "expectations.hpp"

namespace {

constexpr const char* kSkipped = "as a title";
constexpr const char* kMaybeTitle = "if this line is a title";
constexpr const char* kMaybeHeader = "is a header, remove it";

TEST(Titles, AreSkippedWithANote) {
  for (const std::string title :
       {"My games", "Club night 2026", "Club night 2026,,", "\"Club night 2026\";", "棋譜 2026",
        "Results 31.12.2026 # table 2", "Round 12", "Round #2", "Game,,,", "2026 club night",
        "Round 2,,", "Results, spring", "\"My games", "The \"big game", "Games * * *"}) {
    for (const char* game :
         {"\n1 4 2 5 3\n", "\n1,4,2,5,3\n", "\n\"1\",\"4\",\"2\",\"5\",\"3\"\n"}) {
      expectMessage(title + game, "3\n", kSkipped);
    }
    expectMessage(title + "\nid,moves\n1,1 4 2 5 3\n", "3\n", kSkipped);
  }
}

TEST(Titles, ALineWithACellMayBeAGameWithAMistake) {
  for (const std::string line : {"Round 2", "Round 2 2026", "x 4 2 5 3,,"}) {
    expectMessage(line + "\n1 4 2 5 3\n", "invalid input\n3\n", kMaybeTitle);
    expectMessage("# " + line + "\n1 4 2 5 3\n", "3\n", "ttt:", 0);
  }
  expectAnswers("Round 12\n", "invalid input\n", onBoard(4));
  expectMessage("1 x\n", "invalid input\n", kMaybeTitle, 0);
  expectMessage("5 5\nClub night 2026\n", "illegal move\ninvalid input\n", kMaybeTitle, 0);
  expectMessage("Round 1\nRound 2\n", "invalid input\ninvalid input\n", kMaybeTitle);
}

TEST(Titles, ABadFirstGameIsNone) {
  for (const std::string line :
       {"0 1 2 3 4", "0,1,2", "0 3 1 4 2,X", "0754631,X", "1.2E+01 1.3E+01",
        "0 3 1 # from zero, by mistake", "#N/A,#N/A,1"}) {
    expectAnswers(line + "\n1 4 2 5 3\n", "invalid input\n3\n");
    expectAnswers(line, "invalid input\n");
  }
}

TEST(Comments, LeaveNoNoteAndNoColumnOut) {
  for (const std::string line : {"# Ann, Bo", "\t# Ann, Bo", "＃ Ann, Bo", "#1,4,2", "#,1,4,2",
                                 "# m1,m2,m3,m4,m5", "# moves, one game a line", "# 1 4 2 5 3"}) {
    expectMessage(line + "\n1,4,2,5,3\n", "3\n", "ttt:", 0);
  }
  expectMessage("1 # not; 9 1 8 2 7\n4\n2\n5\n3\n", "3\n", "ttt:", 0);
  expectMessage("#N/Apple\n1 4 2 5 3#N/A\n", "3\n", "ttt:", 0);
}

TEST(Comments, AnErrorValueIsNone) {
  for (const std::string value :
       {"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!"}) {
    for (const std::string& file :
         {value + "\n1 4 2 5 3", value + ",4,2\n1 4 2 5 3", "1," + value + "\n1 4 2 5 3",
          "id,moves\n1," + value + "\n2,1 4 2 5 3", "moves,id\n" + value + ",1\n1 4 2 5 3,2"}) {
      expectMessage(file, "invalid input\n3\n", "'" + value + "' is not a cell");
    }
  }
}

TEST(JoinedMoves, ThreeOrMoreWithOneJoinerAreAGame) {
  for (const std::string mark : {"-", "–", "→", "->", "|", "－"}) {
    for (const std::string& joiner : {mark, " " + mark + " ", mark + " "}) {
      std::string game = "1";
      for (const char* move : {"4", "2", "05", "3.0"}) game += joiner + move;
      expectMessage(game + "\n", "3\n", "ttt:", 0);
      expectAnswers("\"{" + game + "}\" # top row\n", "3\n");
      expectAnswers("5" + joiner + "5\n", "invalid input\n");
    }
  }
  expectAnswers("5-1-5\n1-4-2\n", "illegal move\nunfinished\n");
  expectAnswers("4-1-8-5-12-9-16\n", "16\n", onBoard(4));
}

TEST(JoinedMoves, OtherMarksAreRefused) {
  for (const char* line : {"1-4|2-5-3", "1-1 2-2 3-3", "1-4-2-5-3-", "-1-4-2-5-3", "1--4--2--5--3",
                           "5 -1 -1", "1-4-2-5-3 X", "1-4-x-5-3", "1/4/2/5/3", "2026-01-05"}) {
    expectAnswers(line, "invalid input\n");
  }
}

TEST(Doubts, AFirstFieldThatStandsApartMayBeARowNumber) {
  for (const char* line :
       {"     1\t1 4 2", "1,1 4 2", "1 1,4,2", "1;1,4,2", "\"1\" 1 4 2", "'1',1"}) {
    expectMessage(line + ("\n" + std::string(line)), "illegal move\nillegal move\n",
                  "if it is a row number, use --columns 2-");
  }
  for (const char* file : {"1\t1", "1  1 4 2", "1, 1,4", "1,1 4,2", "1 1 4,2", R"("1" "1")",
                           "1 \"1\"", "\"1\" 1 '4'", "\"1 1 4\"", "114", "1,1 X wins"}) {
    expectMessage(file, "illegal move\n", "row number", 0);
  }
  expectAnswers("\"1\" 1 4 2 5 3\n", "3\n", withColumns("2-"));
}

TEST(Doubts, AFirstGameThatStartsWithALetterMayBeATable) {
  expectMessage("Ann,1,4,2,5,3\n", "invalid input\n", "as in --columns 2-");
  expectAnswers("Ann,1,4,2,5,3\n", "3\n", withColumns("2-"));
}

TEST(Doubts, AllTheCellsInOrderMayBeAHeader) {
  for (const char* line : {"1,2,3,4,5,6,7,8,9", "1;2;3;4;5;6;7;8;9;Winner"}) {
    expectMessage(line + ("\n" + std::string(line)), "7\n7\n", kMaybeHeader);
  }
  EXPECT_EQ(occurrences(expectAnswers("1,2,3,4", "3\n", onBoard(2)), kMaybeHeader), 1);
  for (const char* line : {"1 2 3 4 5 6 7 8 9", "1,2,3,4,5,6,7,8", "1,3,4,5,6,7,8,9,2"}) {
    expectMessage(line, "7\n", "ttt:", 0);
  }
}

TEST(Doubts, TwoTabsBetweenMovesGetOneNoteAFile) {
  expectMessage("5\t5\n1\t\t4\t2\t5\t3\n5\t\t5\n", "illegal move\n3\nillegal move\n", "two tabs");
  expectMessage("5\t \t5\n", "illegal move\n", "input:1: read two tabs");
  expectMessage("\t\t5\t5\t\t\n5\t5\t\t1\n", "illegal move\nillegal move\n", "ttt:", 0);
}

TEST(Doubts, TwoSmallNumbersMayBeARowAndAColumn) {
  constexpr const char* kHint = "a row and a column";
  for (const char* file : {"(1, 3)", "3 2", "1\n2", "player,moves\nX,\"(1, 3)\""}) {
    expectMessage(file, "unfinished\n", kHint);
  }
  for (const char* file : {"1 4", "4 1", "1", "1 2 3"}) {
    expectMessage(file, "unfinished\n", kHint, 0);
  }
  EXPECT_EQ(occurrences(runTtt("1 4\n1 5\n", onBoard(4)).messages, kHint), 1);
}

TEST(Doubts, ALoneNumberFirstMayBeACount) {
  constexpr const char* kHint = "count of games";
  for (const std::string count : {"2", "123", "2,,", "# games\n2"}) {
    expectMessage(count + "\n5 5\n", "unfinished\nillegal move\n", kHint);
  }
  for (const std::string count : {"12", "1000"}) {
    expectMessage(count + "\n5 5\n", "invalid input\nillegal move\n", kHint);
  }
  expectMessage("5 5\n2\n", "illegal move\nunfinished\n", kHint, 0);
  expectMessage("1\n2\n", "unfinished\n", kHint, 0);
  expectMessage("1 2\n", "unfinished\n", kHint, 0);
}

}  // namespace

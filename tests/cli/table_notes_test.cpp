// Where a file could be read in two ways, its notes must show which was taken, and what to change.
#include <gtest/gtest.h>

#include <string>

#include "notes.hpp"
#include "transcript.hpp"

namespace {

TEST(TableNotes, TheHeadersNoteQuotesTheHeadingOfTheMoves) {
  expectFile("date,table,player1,player2,m1,m2,m3,m4,m5\nMay,4,Ann,Bo,1,4,2,5,3\n", "3\n",
             "the first 4 columns label the rows, and are left out; the moves start under 'm1'\n");
  expectFile("id;p1;p2;\"all moves\"\n1;3;8;5 5\n", "illegal move\n", "under 'all moves'\n");
  expectFile("id,a\n7,\nno,b\n7,5 5\n", "illegal move\n", "start under 'b'\n");
  expectFile("X,O\n5,5\n", "illegal move\n", "start under 'X'\n");
  expectFile("a,b\nx,y,5 5\n", "illegal move\n", "start in column 3, which has no heading\n");
  expectFile("id,moves\n5 5\n", "illegal move\n", "a row without its separator loses nothing\n");
}

TEST(TableNotes, TheNameIdIsAdvisedWhereItWorks) {
  for (const std::string rest : {",b,c", ",m2,m3,m4,m5,m6", ";b"}) {
    const std::string row = rest[0] == ',' ? "\n1,1,4,2,5,3\n" : "\n1;1;4;2;5;3\n";
    expectFile("m1" + (rest + row), "illegal move\n", kAdviceOfId);
    expectFile("id" + (rest + row), "3\n", kLabels);
  }
}

TEST(TableNotes, ElsewhereTheAdviceIsToRemoveTheColumn) {
  for (const char* file :
       {"Hello\n5,5\n", "id m1 m2 m3 m4 m5\n5 5\n", "a,b\n5 5\n", "moves,winner\n5 5,X\n",
        "P1,P2,P1,P2,P1\n5,5\n", "m1,m2,m3,m4,m5,t1,t2,t3,t4,t5\n5,5,,,,1,1,1,1,1\n"}) {
    expectFile(file, "illegal move\n", kAdviceOfId, 0);
    expectFile(file, "illegal move\n", "if the first one is not a move, remove it");
  }
}

TEST(TableNotes, AFirstRowMayBeWiderThanItsHeader) {
  expectFile("a,b,c,d,e\n1,1,4,2,5,3\n1,1,4,2,5,3\n", "illegal move\nillegal move\n",
             "input:2: this row has more columns than its header (6, not 5)");
  expectFile("a\tb\tc\n1\t5\t5\t\n", "illegal move\n", "more columns");
  expectFile("id,m1,m2\n#1,5,5,1\n", "illegal move\n", "more columns than its header (4, not 3)");
  expectFile("Game, set and match\n1,4,2,5,3\n", "unfinished\n", "only a title, remove that line");
  for (const char* file : {"a,b\n5,5\n", "a,b,c\n5,5\n", "a,b\n5,5,1,2\n", "id,a,b\n5 5 1 2\n",
                           "id,a\n7,\"5,5\"\n", "a,b\n5,5 # x,y\n"}) {
    expectFile(file, "illegal move\n", "more columns", 0);
  }
}

TEST(TableNotes, ALineMayEndInsideQuotes) {
  expectFile("id,note,m1,m2\n1,\"two\nlines\",5,5\n", "unfinished\n", "input:2: this line ends");
  expectFile("note;m1;m2\n\"a \"\"b\"\"\nc\";5;5\n", "illegal move\n", "line break");
  // The shortcut would take the third line, but for its quote.
  expectFile("a,b\n5,5\n1,4,2,5,3, \"good\ngame\"\n", "illegal move\n3\ninvalid input\n",
             "line break");
  expectFile("a,b\n5,5\n1,4,2,5,3,“good\n", "illegal move\n3\n", "line break");
  for (const char* row : {"5\" board,5,5", R"("a ""b""",5,5)", "Ann,5,5 # or,\"x", "'s,5,5"}) {
    expectFile(std::string("id,a,b\n") + row, "illegal move\n", "line break", 0);
  }
}

TEST(TableNotes, AScoreSheetSaysHowToGetGamesInstead) {
  const std::string rows = "1,1\n1,4\n2,2\n2,5\n3,3\n3,6\n4,7\n";
  expectFile("#,move\n" + rows, "3\n", "read as a round of this game; if each label is a game");
  expectFile("game,move\n" + rows, "unfinished\nunfinished\nunfinished\nunfinished\n", "round", 0);
}

}  // namespace

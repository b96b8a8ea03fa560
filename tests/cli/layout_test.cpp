// Which columns hold the moves, and that the advice of each refusal works.
#include <gtest/gtest.h>

#include <string>

#include "expectations.hpp"

namespace {

TEST(Runs, AreHeadingsWithTheSameLetters) {
  for (const std::string run :
       {"m1,m2,m3,m4,m5", "a0,a1,a2,a3,a4", "X,O,X,O,X", "O,X,O,X,O", "X1,O1,X2,O2,X3",
        "1st,2nd,3rd,4th,5th", "First,second,third,fourth,fifth", "Move 1,move_2,MOVE3,move,move.5",
        "第一手,第二手,第三手,第四手,第五手", "第1步,第2步,第3步,第4步,第5步", "Moves,,,,",
        "Player X,Player O,Player X,Player O,Player X", "P1,P2,P1,P2,P1", "Ann,Bo,Ann,Bo,Ann"}) {
    expectMessage("id," + run + ",expected\n1,1,4,2,5,3,3\n2,1,4,2,5,9,6\n", "3\nunfinished\n",
                  "input:1: the moves are in columns 2-6");
  }
}

TEST(Runs, SomeHeadingsMakeNone) {
  for (const std::string headings :
       {"a,b,c,d,e,f", "a1,a2,a3,a4,b,c", "m2,m3,m4,m5,m6,m7", "X1,X2,X3,O1,O2,O3",
        "second,third,fourth,fifth,sixth,x", "Game 1,Game 2,Game 3,Game 4,Game 5,Game 6",
        "row,col,row,col,row,col", "moves,moves,moves,moves,moves,moves", "m1,t1,m2,t2,m3,a"}) {
    const std::string file = "id," + headings + "\n1,1,4,2,5,9,6\n";
    expectRefusal(file);
    expectAnswers(file, "6\n", withColumns("2-7"));
  }
}

TEST(Runs, ANeighbourOfAnotherFormIsNoPart) {
  for (const std::string header :
       {"first move,move1,move2,move3,move4,move5", "X,0,1,2,3,4",
        "O,first,second,third,fourth,fifth", "moves,moves1,moves2,moves3,moves4,moves5"}) {
    expectAnswers(header + "\n1,1,4,2,5,3\n", "3\n");
  }
}

TEST(Runs, ThreeHeadingsAreEnoughIfNamedOrOnTheSmallBoard) {
  expectAnswers("id,m1,m2,m3\n1,2,1,3\n", "unfinished\n");
  expectRefusal("name,Q1,Q2,Q3\nAnn,2,1,3\n");
  expectAnswers("name,Q1,Q2,Q3\nAnn,2,1,3\n", "3\n", onBoard(2));
}

TEST(Layout, TheHeadingMovesWinsUnlessItCounts) {
  expectAnswers("times,moves\n2 2 3 1 4,1 4 2 5 3\n", "3\n");
  expectAnswers("id,Moves,score\n1,5,1 1\n2,1 4 2 5 3,1 0\n", "unfinished\n3\n");
  expectAnswers("moves,m1,m2,m3,m4,m5\n9 1 8 2 7,1,4,2,5,3\n", "7\n");
  for (const std::string count : {"5", "12", "5.0", "5,0", "5.000e+00"}) {
    expectAnswers("moves;play\n" + count + ";1 4 2 5 3\n", "3\n");
  }
  expectAnswers("moves,play\n120,100 105 100\n", "illegal move\n", onBoard(12));
}

TEST(Layout, TheOnlyNamedRunWinsIfItStartsWithAMove) {
  expectAnswers("t1,t2,t3,t4,t5,m1,m2,m3,m4,m5,free\n2,2,1,3,1,1,4,2,5,3,6 7 8 9\n", "3\n");
  expectAnswers("m1,m2,m3,play\n0.5,0.1,0.2,1 4 2 5 3\n", "3\n");
  expectRefusal("m1,m2,m3,move1,move2,move3\n5,1,5,1,4,2\n", "2 places");
}

TEST(Layout, AColumnOfGamesIsAPlace) {
  for (const std::string other :
       {"1 1", "112466762", "1-4-2", "1-1-2-3-4", "2026-01-05", "12:30:15", "1 2 3 x", "\"2,5\""}) {
    expectAnswers("other,play\n" + other + ",1 4 2 5 3\n", "3\n");
  }
  expectAnswers("id,play\n12345,1 4 2 5 3\n12346,9 1 8 2 7\n12350,55\n", "3\n7\nillegal move\n");
  expectAnswers("note,play\n1 2 3,1 4 2 5 3\n2nd try,5\n", "3\nunfinished\n");
  expectAnswers("id,play\n1,1 4 2 5 3\n2,lost\n3,lost\n", "3\ninvalid input\ninvalid input\n");
}

TEST(Layout, NoRowAfterTheSampleChangesIt) {
  const std::string header = "play,moves\n";
  const std::string row = "1 4 2 5 3,\n";
  const std::string later = "1 4 2 5 3,9 1 8 2 7\n";
  expectAnswers(header + repeated(row, 100) + later, repeated("3\n", 101));
  expectAnswers(header + repeated(row, 99) + later, repeated("invalid input\n", 99) + "7\n");
  expectAnswers(header + "1 4 2 5 3," + std::string(1 << 20, 'x') + "\n" + later, "3\n3\n");
}

TEST(Refusals, SeveralPlacesAreNamedWithTheirOptions) {
  const std::string file = "id,play,t1,t2,t3,t4,t5\n1,1 4 2 5 3,9,1,8,2,7\n";
  expectRefusal(file, "--columns 2 for 'play', --columns 3-7 for 't1'\n");
  expectAnswers(file, "3\n", withColumns("2"));
  expectAnswers(file, "7\n", withColumns("3-7"));
}

TEST(Refusals, WithoutAPlaceEachWayOutWorks) {
  expectRefusal("id,play\n1,5 5\n", "as in --columns 2 or --columns 2-6");
  expectAnswers("id,play\n1,5 5\n", "illegal move\n", withColumns("2"));
  expectRefusal("id,a,b,c,d,e\n1,1,4,2,5,3\n", "--columns 2-6");
  expectAnswers("id,a,b,c,d,e\n1,1,4,2,5,3\n", "3\n", withColumns("2-6"));

  const std::string moves = "\nA,1\nA,4\nA,2\nA,5\nA,3\n";
  expectRefusal("session,where" + moves, "the headings 'game' and 'cell'");
  expectAnswers("game,cell" + moves, "3\n");

  expectRefusal("Results,spring\n1,4,2,5,3\n", "start it with '# '");
  expectAnswers("# Results,spring\n1,4,2,5,3\n", "3\n");
}

TEST(Refusals, TurnsOutOfOrderAreSorted) {
  const std::string header = "game,turn,cell\n";
  expectRefusal(header + "1,1,1\n1,3,2\n1,2,4\n1,4,5\n1,5,3\n", "column 2 ('turn'); sort them");
  expectAnswers(header + "1,1,1\n1,2,4\n1,3,2\n1,4,5\n1,5,3\n", "3\n");
}

TEST(Columns, NameTheMovesOfEachRow) {
  expectAnswers("id,moves,play\n1,1 4 2 5 3,9 1 8 2 7\n2,1 4,5\n", "7\nunfinished\n",
                withColumns("3"));
  expectAnswers("My games\nround1,round2,round3\n1 4,2 5,3\n", "3\n", withColumns("1-3"));
  expectAnswers("id,a\n1,1,4,2,5,3\n2,91827\n", "3\n7\n", withColumns("2-"));
  expectAnswers("game,cell\n1,5\n1,5\n", "unfinished\nunfinished\n", withColumns("2"));
  expectAnswers("id,moves\n1,1 4 2 5 3\n", "invalid input\n", withColumns("9"));
}

TEST(Columns, WithoutAHeaderTheFirstRowGivesTheSeparator) {
  for (const char* file : {"1,1,4,2,5,3", "1;1,4,2,5,3", "1 1 4 2 5 3", "#1,1,4,2,5,3",
                           "Game #1\t14253", "Club night\n# a,b\n1 1 4 2 5 3"}) {
    expectAnswers(file, "3\n", withColumns("2-"));
  }
}

}  // namespace

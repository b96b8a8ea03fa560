// A table keeps its games in one column, however short a game is.
#include <gtest/gtest.h>

#include <string>

#include "notes.hpp"
#include "transcript.hpp"

namespace {

constexpr const char* kUnderMoves = "under 'moves'";
constexpr const char* kOneMove = "unfinished after 1 move";

TEST(GameColumn, ItIsTheFirstThatHeldAWholeGame) {
  expectFile("a,b\n7,5 5\n5,5\n5,5\n", "illegal move\nunfinished\nunfinished\n", kOneMove, 2);
  expectFile("a,b\n5 5,2\n1,1\n", "illegal move\nunfinished\n", kOneMove);
  expectFile("score,b\n1 0,1 4 2 5 3\n1 1,1 4 2 5 3\n", "3\n3\n", "unlike", 0);
  // A later short game does not move it, even under the heading.
  expectFile("moves,b\n5,1 4 2 5 3\n1 1,1 4\n", "3\nunfinished\n", "unlike", 0);
  expectFile("a,b\nx,5 5\n5 5,x\n1 1,1 4\n", "illegal move\nillegal move\nunfinished\n", "unlike");
  // A part of a game is not enough.
  expectFile("a,b\n7,1 4\n5,5\n", "unfinished\nillegal move\n", "unlike");
}

TEST(GameColumn, UntilThenItIsTheFirstThatIsHeadedMoves) {
  for (const std::string moves : {"moves", "MOVES", " \"Moves\""}) {
    expectFile("id,x_id,o_id,winner,length," + moves + "\n1,1,2,1,5,1 4 2 5 3\n", "3\n",
               "the first 5 columns");
    expectFile("x,o," + moves + "\nAnn,Bo,5\n", "unfinished\n", kOneMove);
  }
  expectFile("board,moves\n\"[1, 1, 1, 2, 2, 0]\",\"[1, 4, 2, 5, 3]\"\n", "3\n", kUnderMoves);
  expectFile("moves;t1;t2;t3;t4;t5\n5,5;2;3;;;\n", "illegal move\n", kUnderMoves);
  expectFile("moves,x,moves\n1 4,x,5 5\n", "unfinished\n", "the first column is the game");
  expectFile("a,all moves\n5 5,1 4 2 5 3\n", "illegal move\n", "under 'a'");
}

TEST(GameColumn, AGameNeedsNoSpacesThere) {
  expectFile("name,moves,winner\nAnn,14253,X\nBo,\"123546879\",\n", "3\n0\n", kUnderMoves);
  expectFile("id,moves\n1,14253\n2,5\n3,5\n", "3\nunfinished\nunfinished\n", kOneMove, 2);
  cli::Options options;
  options.size = 12;
  EXPECT_EQ(occurrences(runTtt("name,moves\nAnn,121\n", options).messages, kOneMove), 1);
}

TEST(GameColumn, AGameWithoutSpacesIsAsLongAsOneWithThem) {
  expectFile("id,moves,line\n1,14253,1 2 3\n", "3\n", "like those after the game");
  expectFile("moves;line\n123546879;1 2 3\n", "0\n", "later ones are left out");
}

TEST(GameColumn, WithoutOneEachRowUnderEnoughTurnsIsAGame) {
  for (const std::string headings : {"X,O,X,O,X", "first,second,third,fourth,fifth"}) {
    expectFile(headings + "\n5,,,,\n5,,,,\n", "unfinished\nunfinished\n", kOneMove, 2);
    expectFile("id," + headings + "\n1,5,,,,\n2,5,,,,\n", "unfinished\nunfinished\n", kOneMove, 2);
  }
  expectFile("X,O,X,O\n5,,,\n5,,,\n", "illegal move\n", kOneMove, 0);
}

TEST(GameColumn, ItServesNoRowThatIsTooShortOrTooWide) {
  expectFile("a,b,moves\n5,5\n", "illegal move\n", kNoLabels);
  expectFile("a,moves\n5,5,1\n", "illegal move\n", kNoLabels);
  expectFile("name,moves\nAnn,2 1,1 4 2 5 3\n", "3\n", kTwoLabels);
  expectFile("a,moves\n5,5,,\n", "unfinished\n", kOneMove);
}

TEST(GameColumn, ItDoesNotServeAfterNumberedHeadingsHaveSettledTheStart) {
  expectFile("m1,m2,m3,m4,m5,moves\n5,5,,,,2\n1,4,2,5,3,5 5\n", "illegal move\n3\n", "unlike", 0);
}

TEST(GameColumn, OneMoveThereGivesWayToAGameElsewhere) {
  expectFile("moves,sequence\n5,1 4 2 5 3\n", "3\n", "under 'sequence'");
  expectFile("a,b,c,d,e,moves\n1,4,2,5,3,5\n5,5,,,,2\n", "3\nillegal move\n", kNoLabels);
}

TEST(GameColumn, OneMoveIsAGameOnlyWithAColumnToLeaveOut) {
  for (const std::string header : {"moves,,", "moves,moves 2,x", "first,second,third"}) {
    expectFile(header + "\n1 4 2 5 3,,\n5,,\n5,,\n", "3\nillegal move\n", kOneMove, 0);
  }
  expectFile("moves,length\n1,1\n1,1\n", "unfinished\nunfinished\n", kOneMove, 2);
}

TEST(GameColumn, BesideFiveNumberedHeadingsMovesMayBeACount) {
  for (const std::string moves : {"m1,m2,m3,m4,m5", "X,O,X,O,X"}) {
    expectFile(moves + ",moves\n5,5,NA,NA,NA,2\n", "illegal move\n", kNoLabels);
    expectFile("moves," + moves + "\n2,5,5,NA,NA,NA\n", "illegal move\n", kLabels);
    // A whole game shows that it is no count.
    expectFile("moves," + moves + "\n5 5,,,,,\n5,,,,,\n", "illegal move\nunfinished\n", kOneMove);
  }
}

TEST(GameColumn, SoItMayBesideFewerHeadingsOfMoves) {
  for (const std::string moves : {"first,second,third", "m1,m2,m3"}) {
    expectFile(moves + ",moves\n5,1,5,3\n", "illegal move\n", kNoLabels);
  }
  expectFile("X,O,X,O,moves\n5,1,2,5,x\n", "illegal move\n", kNoLabels);
  cli::Options options;
  options.size = 2;
  EXPECT_EQ(runTtt("m1,m2,m3,moves\n1,2,3,3\n", options).answers, "3\n");
  // A pair of alike headings more likely names the players.
  expectFile("player1,player2,moves\n3,3,5\n", "unfinished\n", kOneMove);
  expectFile("player1,player2,club1,club2,moves\n3,3,a,b,5\n", "unfinished\n", kOneMove);
}

TEST(GameColumn, ButACountIsNeverEmptyAndItsMovesStartWithAMove) {
  const std::string ratings = "player1,rating1,player2,rating2,moves\n";
  expectFile(ratings + "Ann,1200,Bob,1300,\nAnn,1200,Cy,1100,1 4 2 5 3\n", "3\n", "without moves");
  expectFile(ratings + "Ann,1200,Bob,1300,5\n", "unfinished\n", kOneMove);
  expectFile("player1,score1,player2,score2,moves\n1,1,2,0,\n3,1,5,0,1 4 2 5 3\n", "3\n",
             "without moves");
  // The first move is looked for after the labels.
  expectFile("id," + ratings + "1,Ann,1200,Bob,1300,5\n", "unfinished\n", kOneMove);
  expectFile("id,first,second,third,moves\nA,5,1,5,3\n", "illegal move\n", kLabels);
}

TEST(GameColumn, AShortGameUnderMovesEndsThere) {
  expectFile("id,moves,opening\n1,4 9 6,4 9\n", "unfinished\n", "unfinished after 3 moves");
  expectFile("id,moves,rest\n1,1 4,2 5 3\n", "unfinished\n", "like those after the game");
  for (const std::string header : {"id,play,rest", "id,moves1,moves2", "id,moves,moves 2"}) {
    expectFile(header + "\n1,1 4,2 5 3\n", "3\n", "like those after the game", 0);
  }
  expectFile("moves;next\n(1, 1);(2, 2)\n", "invalid input\n", "not a cell");
}

TEST(GameColumn, MovesMayHaveARowForEachMove) {
  expectFile("game,moves\n1,5\n1,5\n2,3\n2,3\n", "illegal move\nillegal move\n", kUnderMoves);
  expectFile("game,moves,note\n1,5,\n1,5,\n", "illegal move\n", kUnderMoves);
  expectFile(",moves\n0,1\n1,4\n2,2\n3,5\n4,3\n", "3\n", kUnderMoves);
  expectFile("game,moves,length\n1,5,1\n2,5,1\n", "unfinished\nunfinished\n", kOneMove, 2);
}

TEST(GameColumn, MovesMayHeadNineColumnsOfWhichTheOthersHaveNoHeading) {
  expectFile("id,moves,,,,,,,,,length\n10,5,,,,,,,,,1\n11,5,5,,,,,,,,2\n",
             "unfinished\nillegal move\n", "after the game's 9 columns");
}

TEST(GameColumn, ARowWithNothingThereIsSkippedAndAWordIsRefused) {
  expectFile("name,moves,length\nAnn,5 5,2\nBo,,0\n", "illegal move\n", "a label without moves");
  expectFile("name,moves,length\nAnn,5 5,2\nBo,lost,0\n", "illegal move\ninvalid input\n",
             "'lost'");
}

TEST(GameColumn, ARowMayStillBeCommentedOut) {
  expectFile("name,moves\nAnn,5 5\n#Bo,1 4 2 5 3\n #Cy,5\n", "illegal move\n", "ttt:");
  expectFile("id,moves\n#1,5 5\n#2,5\n", "illegal move\nunfinished\n", kOneMove);
}

}  // namespace

// Once the game's column has held a long game, the table keeps to that column.
#include <gtest/gtest.h>

#include <string>

#include "notes.hpp"
#include "transcript.hpp"

namespace {

void expectUnfinishedSecondGame(const std::string& file) {
  expectFile(file, "3\nunfinished\n", "unlike", 0);
  EXPECT_EQ(runTtt(file).status, cli::Status::BadInput) << file;
}

TEST(Settled, AShortGameIsReadFromItsColumnWhateverTheOthersHold) {
  expectUnfinishedSecondGame("id,x_id,o_id,winner,length,moves\n1,1,2,1,5,1 4 2 5 3\n2,1,2,1,1,5");
  expectUnfinishedSecondGame("id,x_id,o_id,moves,winner,length\n1,1,2,1 4 2 5 3,1,5\n2,1,2,5,1,1");
  expectUnfinishedSecondGame("id;moves;minutes\n1;1 4 2 5 3;2,5\n2;5;3,3\n");
  expectUnfinishedSecondGame("id,score,history\n1,3 1,1 4 2 5 3\n2,2 2,5\n");
  expectUnfinishedSecondGame("id,moves,t1,t2,t3,t4,t5\n1,1 4 2 5 3,2,2,3,1,4\n2,5,3,,,,\n");
  expectUnfinishedSecondGame("score,moves\n2 2,14253\n2 2,5\n");
  expectUnfinishedSecondGame("score,moves\n2 2,\"[1, 4, 2, 5, 3]\"\n2 2,[5]\n");
}

TEST(Settled, AWordOrAnEmptyListThereCountsToo) {
  const std::string settled = "score,moves\n1 0,1 4 2 5 3\n";
  expectFile(settled + "2 2,lost\n", "3\ninvalid input\n", "'lost'");
  expectFile(settled + "2 2,#N/A\n", "3\ninvalid input\n", "'#N/A'");
  expectFile(settled + "2 2,[]\n", "3\n", "without moves");
}

TEST(Settled, TheGameEndsInItsColumn) {
  expectUnfinishedSecondGame("id,moves,times\n1,1 4 2 5 3,2 2 3 1 4\n2,5 1,3 3\n");
  expectUnfinishedSecondGame("moves;times\n[1, 4, 2, 5, 3];[2, 2, 3, 1, 4]\n[5, 1];[3, 3]\n");
}

TEST(Settled, ButNotIfTheNextHeadingIsAlikeOrMissing) {
  for (const std::string header : {"id,moves1,moves2", "id,moves,"}) {
    expectFile(header + "\n1,1 4 2 5 3,\n2,1 4,2 5 3\n", "3\n3\n", "unlike", 0);
  }
}

TEST(Settled, ItTakesFiveMovesInTheGamesColumn) {
  expectFile("score,m1,m2,m3,m4,m5\n2 2,5,5,,,\n1-0,1,4,2,5,3\n", "illegal move\n3\n", "unlike");
  expectFile("a,b\n1 4 2 1,x\n5,1 4 2 5 3\n5,1 4 2 5 3\n", "illegal move\n3\n3\n", "unlike");
  expectFile("a,b\n1 1 2026,x\n5,1 4 2 5 3\n", "illegal move\n3\n", "unlike");
  // The long game need not be the first whole one, and need not be a win.
  expectFile("a,b\n5 5,x\n1 4 2 5 1,x\n5,3 3\n", "illegal move\nillegal move\nunfinished\n",
             "unlike", 0);
}

TEST(Settled, ALongGameUnderMovesTakesTheColumnBackFromAScore) {
  const std::string misled = "id,moves,score\n1,5,1 1\n";
  for (const std::string game : {"2,1 4 2 5 3", "2,14253", "2,\"[1, 4, 2, 5, 3]\""}) {
    expectFile(misled + game + ",2 2\n3,5,2 2\n", "illegal move\n3\nunfinished\n",
               "input:3: unlike the rows above");
  }
  // A short game does not, and it is too late once the table is settled.
  expectFile(misled + "2,5 5,2 1\n", "illegal move\nunfinished\n", "unlike", 0);
  expectFile("moves,b\n5,1 4 2 5 3\n1 4 2 5 3,1 4 2 5 9 6\n", "3\n6\n", "unlike", 0);
}

TEST(Settled, ItTakesThreeOnTwoByTwo) {
  cli::Options options;
  options.size = 2;
  EXPECT_EQ(runTtt("moves,score\n1 2 3,x\n1,2 2\n", options).answers, "3\nunfinished\n");
  EXPECT_EQ(runTtt("a,b\n1 1,x\n1,1 2 3\n", options).answers, "illegal move\n3\n");
}

TEST(Settled, ItTakesAColumnToLeaveOut) {
  expectFile("first,second\n1 4 2 5 3,\n5,\n5,\n", "3\nillegal move\n", "unfinished", 0);
}

TEST(Settled, AnEntryWithoutADigitGivesWayToALongGame) {
  expectFile("won,lost\n1 4 2 5 3,NA\nNA,1 4 2 5 9 6\n", "3\n6\n", "unlike");
  expectFile("name,moves,note\nAnn,1 4 2 5 3,\nLee, Bo,1 4 2 5 3,\n", "3\n3\n", "unlike");
  expectFile("name\t\tmoves\t\twinner\nAnn\t\t1 4 2 5 3\tX\nChristopher\t1 4 2 5 3\tX\n", "3\n3\n",
             "unlike");
  for (const std::string entry : {"O", "", " # round 2"}) {
    expectFile("date,moves,winner\nMay,1 4 2 5 3,X\n1 4 2 5 9 6," + entry, "3\n6\n", "unlike");
  }
  cli::Options options;
  options.size = 2;
  EXPECT_EQ(runTtt("won,lost\n1 2 3,NA\nNA,1 2 4\n", options).answers, "3\n4\n");
}

TEST(Settled, AShiftedRowDoesNotMoveTheGamesColumn) {
  expectFile("a,b\n1 4 2 5 3,x\nx,1 4 2 5 9 6\n5,1 4 2 5 3\n", "3\n6\nunfinished\n", "unlike");
}

TEST(Settled, AShortGameElsewhereMayBeAScore) {
  expectFile("id,moves,score\n1,1 4 2 5 3,1 0\n2,NA,1 1\n", "3\ninvalid input\n", "'NA'");
}

TEST(Settled, AnEntryWithADigitGivesWayToNothing) {
  const std::string settled = "id,moves,times\n1,1 4 2 5 3,2 2 3 1 4\n";
  expectFile(settled + "2,1-4-2-5-3,2 2 3 1 4\n", "3\ninvalid input\n", "'1-4-2-5-3'");
  expectUnfinishedSecondGame(settled + "2,4,1 2 3 5 6 7 8 9\n");
}

TEST(Settled, ARowWithNothingUnderMovesIsSkipped) {
  for (const std::string nothing : {"", " ", "\"\""}) {
    expectFile("id;moves;minutes\n1;1 4 2 5 3;2,5\n2;" + nothing + ";3,3\n", "3\n",
               "input:3: skipped a label without moves");
  }
  expectFile("Moves;minutes\n1 4 2 5 3;2,5\n;3,3\n", "3\n", "skipped a row without moves");
  expectFile("id,moves,t1,t2,t3,t4,t5\n1,1 4 2 5 3,2,2,3,1,4\n2,,3,1,1,2,1\n3,5 1,2,2,,,\n",
             "3\nunfinished\n", "without moves");
  // The first of these two is a count.
  expectFile("Moves;moves;minutes\n5;1 4 2 5 3;2,5\n0;;3,3\n", "3\n", "without moves");
}

TEST(Settled, ARowWithNothingUnderAnotherHeadingIsStillGuessed) {
  expectFile("won,lost\n1 4 2 5 3,\n,5 5\n", "3\nillegal move\n", "unlike");
  expectFile("a,b,c\n1 4 2 5 3,,\n,1 4,2 5 3\n", "3\n3\n", "unfinished", 0);
  for (const std::string nothing : {"", " ", "\"\"", "\" \"", " # checked", "\x1A"}) {
    expectFile("won,lost\n,1 4 2 5 3\n5 5," + nothing, "3\nillegal move\n", "unlike");
  }
}

TEST(Settled, SoIsARowThatIsTooShortOrTooWide) {
  expectFile("a,b,moves\nx,y,1 4 2 5 3\n5,5\n", "3\nillegal move\n", "unlike");
  expectFile("name,moves\nBo,1 4 2 5 3\nAnn,2 1,1 4 2 5 3\n", "3\n3\n", "unlike");
}

TEST(Settled, ItHoldsNoRowThatIsCommentedOut) {
  expectFile("name,moves\nAnn,1 4 2 5 3\n#Bo,5\n# Cy,5\n", "3\n", "ttt:");
}

}  // namespace

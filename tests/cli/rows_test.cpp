// Each row of a table gets one answer, or each game if there is a row for each move.
#include <gtest/gtest.h>

#include <string>

#include "expectations.hpp"

namespace {

TEST(Rows, TwoMovesMayBeBareOrJoinedInOneColumnOnly) {
  expectAnswers("id,moves\n1,14253\n2,55\n3,5-1\n", "3\nillegal move\nunfinished\n");
  expectAnswers("id,m1,m2,m3\n1,5,1,5\n2,55,,\n", "illegal move\ninvalid input\n");
}

TEST(Rows, ADecimalCommaCountsInARunOnly) {
  expectAnswers("id;m1;m2;m3;m4;m5\n0;1,0;4;2;5,0;3,0\n", "3\n");
  expectAnswers("id;moves\n0;1,4,2,5,3\n1;5,0\n", "3\ninvalid input\n");
}

TEST(Rows, WithoutMovesAreUnfinishedUnlessTheyEndTheTable) {
  const std::string file = "id,moves\n1,1 4 2 5 3\n2,\n3,NA\n4,[]\n5,9 1 8 2 7\n6,\n7,\nTotal\n";
  const std::string answers = "3\n" + repeated("unfinished\n", 3) + "7\n";
  expectMessage(file, answers, "input:3: unfinished: 3 rows without moves");
  expectMessage(file, answers, "input:7: skipped 3 rows without moves at the end");
  expectAnswers("id,moves\n1,1 4 2 5 3\n2,\n", "3\n");
}

TEST(Rows, WithAGameInAnotherColumnMayBeShifted) {
  expectMessage("id,moves\n1,1 4 2 5 3\n2,\n9 1 8 2 7\n", "3\nunfinished\ninvalid input\n",
                "input:4: no moves in the chosen columns, but a game in another");
  expectAnswers("id,moves,line\n1,1 4 2 5 3,1 2 3\n2,,4 5 6\n", "3\n");
}

TEST(Rows, MayNotBeWiderThanTheHeader) {
  const std::string start = "name,table,m1,m2,m3,m4,m5\nAnn,2,1,4,2,5,3,,\n";
  expectMessage(start + "Lee, Bo,4,1,4,2,5,3\n", "3\ninvalid input\n",
                "input:3: the row has 8 columns, but its header has 7; put double quotes");
  expectAnswers(start + "\"Lee, Bo\",4,1,4,2,5,3\n", "3\n3\n");
  expectAnswers("id,play,note\n1,1 4 2 5 3,good, close\n2,5 5,a, b\n", "3\ninvalid input\n");
}

TEST(Rows, AGameWithoutQuotesMaySpreadFromTheColumnHeadedMoves) {
  expectAnswers(
      "id,moves,winner\n1,1,4,2,5,3,X\n2,[9, 1, 8, 2, 7],1\n3,1,2,3,5,4,6,8,7,9,\n4,5,5,\n",
      "3\n7\n0\nillegal move\n");
  expectAnswers("id,moves,winner\n1,14253,X\n2,1,4,,2,5,3,X\n3,1,4,X,late\n",
                "3\ninvalid input\ninvalid input\n");
  expectAnswers("moves,m1,m2,m3,m4,m5\n5,1,4,2,5,3,\n", "3\n");
}

// The rows of two games, which end in 3 and in 7. In `row`, G stands for the game, T for the turn,
// N for the number of the row and M for the move.
std::string twoGames(const std::string& header, const std::string& row) {
  std::string file = header + "\n";
  for (int index = 0; index < 10; ++index) {
    for (const char c : row) {
      switch (c) {
        case 'G': file += std::to_string(index / 5 + 1); break;
        case 'T': file += std::to_string(index % 5 + 1); break;
        case 'N': file += std::to_string(index); break;
        case 'M': file += "1425391827"[index]; break;
        default: file += c;
      }
    }
    file += "\n";
  }
  return file;
}

TEST(MoveRows, AColumnForTheGamePartsThem) {
  for (const std::string game : {"game", "Match", "game_id", "Game #", "Game No.", "id", ""}) {
    expectAnswers(twoGames(game + ",move", "G,M"), "3\n7\n");
  }
  for (const std::string move : {"moves", "Cell", "position", "square", "action", "位置"}) {
    expectMessage(twoGames("game," + move + ",player", "G,M,X"), "3\n7\n",
                  "input:1: each row has one move, in column 2");
  }
  expectAnswers(twoGames("match,game,cell", "1,G,M"), "3\n7\n");
  expectAnswers(twoGames("game;cell", "G;M,0"), "3\n7\n");
  expectAnswers("game,cell\nA,1\n,4\n,2\n,5\n,[3]\nB,5\n,5\n", "3\nillegal move\n");
  expectRefusal(twoGames("id,cell,player", "G,M,X"));
}

TEST(MoveRows, SoDoesACountOfTurnsThatStartsAgain) {
  expectAnswers(twoGames("t,cell", "T,M"), "3\n7\n");
  expectAnswers(twoGames(",t,cell", "N,T,M"), "3\n7\n");
  expectAnswers(twoGames("match,turn,cell", "1,T,M"), "3\n7\n");
  expectAnswers(twoGames("Game,Move,Position", "G,T,M"), "3\n7\n");
  expectAnswers("game,turn,row,cell\n1,1,1,1\n1,2,2,5\n1,3,3,9\n1,4,1,2\n1,5,2,4\n1,6,3,8\n",
                "8\n");
}

TEST(MoveRows, AShortTableWithoutEitherIsOneGame) {
  expectAnswers(",0\n0,1\n1,4\n2,2\n3,5\n4,3\n", "3\n");
  expectAnswers("no,move\n1,1\n1,4\n2,2\n2,5\n3,3\n", "3\n");
  expectRefusal(twoGames("no,move", "N,M"));
  for (const char* file : {"id,moves\n1,5\n2,7\n3,5\n", "game,cell\n1,5\n2,7\n3,5\n",
                           "no,move\n2,5\n3,5\n", "no,move\n1,5\n1,7\n1,5\n"}) {
    expectRefusal(file);
  }
}

TEST(MoveRows, OtherTablesAreRefused) {
  expectRefusal(twoGames("game,cell,square", "G,M,M"));
  expectRefusal("game,turn,cell\n1,1,5\n2,1,1\n3,1,5\n1,2,5\n2,2,4\n3,2,3\n");
}

TEST(MoveRows, AMissingMoveOnlyPadsAGameIfNoneFollows) {
  expectMessage("game,cell\n1,1\n1,4\n1,\n1,2\n1,5\n1,3\n", "invalid input\n", "input:4: move 3");
  expectAnswers("game,cell\n1,5\n1,5\n1,NA\n2,\n2,\n3,5\n3,\n4,\n",
                "illegal move\nunfinished\nunfinished\n");
}

TEST(MoveRows, ABadRowSpoilsOnlyItsGame) {
  const std::string win = "2,X,1\n2,O,4\n2,X,2\n2,O,5\n2,X,3\n";
  for (const std::string row : {"1,O,x\n", "1,O,5 5\n", "1,O,55\n", "1,O,5,5\n"}) {
    expectMessage(("game,player,cell\n1,X,5\n" + row).append("1,X,5\n").append(win),
                  "invalid input\n3\n", "input:3: ");
  }
}

}  // namespace

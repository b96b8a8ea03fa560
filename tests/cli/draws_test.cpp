// What may follow a draw: a tenth move, or anything else.
#include <gtest/gtest.h>

#include <string>

#include "expectations.hpp"

namespace {

std::string drawWith(const std::string& separator) {
  std::string line = "1";
  for (const char cell : std::string("23546879")) line += separator + cell;
  return line;
}

TEST(Draws, ATenthMoveThatIsWrittenLikeTheOthersIsIllegal) {
  for (const std::string gap : {" ", ",", ";", "\t", ", ", "\t\t", ",\t", "，", "\n", ",\n"}) {
    expectAnswers(drawWith(gap) + gap + "9", "illegal move\n");
  }
  expectAnswers(drawWith(",") + " 9", "illegal move\n");
  expectAnswers(drawWith(" ") + "   \"9\"", "illegal move\n");
}

TEST(Draws, OnlyTheVeryNextFieldCanBeOne) {
  for (const std::string gap : {" ", ",", ";", "\t", "\n"}) {
    for (const char* next : {"draw", "0", "10", "#N/A"}) {
      expectAnswers((drawWith(gap) + gap).append(next).append(gap).append("9"), "0\n");
    }
  }
}

TEST(Draws, AnEmptyColumnIsThatNextField) {
  for (const std::string gap : {",", ";", "\t", ", "}) {
    expectMessage((drawWith(gap) + gap).append(gap).append("9"), "0\n", "ttt:", 0);
  }
  expectAnswers(drawWith(",") + ",\"\",9", "0\n");
}

TEST(Draws, ACellAfterAnotherSeparatorIsNone) {
  for (const std::string gap : {" ", ",", ";", "\t"}) {
    for (const std::string other : {",", ";", "\t"}) {
      if (other != gap) expectAnswers(drawWith(gap) + other + "9 9", "0\n");
    }
  }
}

TEST(Draws, TheFirstTwoMovesShowHowMovesAreParted) {
  const std::string rounds = "round1,round2,round3,round4,round5,length\n1 2,3 5,4 6,8 7,9";
  expectAnswers(rounds + ",9", "0\n", withColumns("1-"));
  expectAnswers(rounds + " 9,10", "illegal move\n", withColumns("1-"));
  expectAnswers("id,moves\n7," + drawWith(" ") + ",9", "0\n");
  expectAnswers("5 5\n1,2 3 5 4 6 8 7 9,9", "illegal move\nillegal move\n");
}

TEST(Draws, TheNextGameStartsAfresh) {
  expectAnswers(drawWith(",") + ",,9\n" + drawWith(", ") + ",9\n1, 4, 2, 5, 3\n",
                "0\nillegal move\n3\n");
}

TEST(Draws, TheSameHoldsOnALargerBoard) {
  const std::string draw = "2 1 4 3 5 6 7 8 9 10 11 12 13 14 15 16";
  expectAnswers(draw + " 16\n" + draw + ",16\n" + draw + " draw 16\n", "illegal move\n0\n0\n",
                onBoard(4));
}

}  // namespace

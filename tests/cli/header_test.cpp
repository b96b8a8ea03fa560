// Which of a file's opening lines is its header.
#include <gtest/gtest.h>

#include <string>

#include "expectations.hpp"

namespace {

// With its id played, this row is an illegal move. Without its first move, the game is unfinished.
const std::string kRowWithId = "\n1,1,4,2,5,3\n";
const std::string kRowWithoutId = "\n1,4,2,5,3\n";

TEST(Header, NumbersThatCountUpAreHeadings) {
  for (const std::string header : {",0,1,2,3,4", "id,0,1,2,3,4,winner", "Game,1,2,3,4,5,6,7,8,9",
                                   "#,1,2,3,4,5,6,7,8,9", ",1,2,3,4,5,6,7,8,9"}) {
    expectAnswers(header + kRowWithId, "3\n");
  }
  expectAnswers("My games\n0,1,2,3,4" + kRowWithoutId, "3\n");
  expectAnswers(",0\n0,1 4 2 5 3\n", "3\n");
  expectAnswers(",0,1,2,3,4,5,6\n0,1,2,3,4,5,6,7\n", "7\n");
  expectAnswers("Game,1,2,3,4\n1,2,1,3\n", "3\n", onBoard(2));
  expectAnswers("Game,1,2,3,4,5" + kRowWithoutId, "invalid input\n3\n");
}

TEST(Header, AHashBeforeASeparatorIsAHeading) {
  expectAnswers("#\tmoves\n1\t6 5 4 3 7 2 1\n2\t5 1\n", "1\nunfinished\n");
  expectAnswers("#,X,O,X,O,X" + kRowWithId, "3\n");
  expectAnswers("#;X;O;X;O;X\n1;1;4;2;5;3\n", "3\n");
}

TEST(Header, HeadingsMayBeInAnyScriptAndEncoding) {
  for (const std::string word : {"Ход ", "Κίνηση ", "מהלך ", "手", "Move #", "\xB5\xDA"}) {
    std::string header = "\xB1\xE0\xBA\xC5";  // 编号 in GBK
    for (const char* number : {"1", "2", "3", "4", "5"}) header += "," + word + number;
    expectAnswers(header + kRowWithId, "3\n");
  }
}

TEST(Header, ItMayEndInAComment) {
  expectAnswers("id,m1,m2,m3,m4,m5 # old games" + kRowWithId, "3\n");
}

TEST(Header, InACommentItMustNameTheMovesAfterALabel) {
  for (const std::string header : {"# id,m1,m2,m3,m4,m5", "#Round,X,O,X,O,X"}) {
    expectAnswers(header + kRowWithId, "3\n");
  }
  expectAnswers("# id m1 m2 m3 m4 m5\n1 1 4 2 5 3\n", "3\n");
  expectAnswers("# id\tmoves\n5\t5 1\n", "unfinished\n");
  for (const std::string comment : {"# id,a1,a2,a3,a4,a5", "# id,m1,m2,m3", "# id,moves"}) {
    expectAnswers(comment + kRowWithoutId, "3\n");
  }
  expectAnswers("# two moves\n5 5\n", "illegal move\n");
}

TEST(Header, WithSpacesItNeedsARunAfterALabel) {
  expectAnswers("id a1 a2 a3 a4 a5\n1 1 4 2 5 3\n", "3\n");
  for (const std::string title : {"id a b c d", "m1 m2 m3", "id m1 m2 m3", "my moves"}) {
    expectAnswers(title + "\n1 4 2 5 3\n", "3\n");
  }
}

TEST(Header, RWritesNoneAboveItsRowNames) {
  const std::string table = "\"V1\" \"V2\" \"V3\" \"V4\" \"V5\"\n\"1\" 1 4 2 5 3\n";
  expectAnswers(table + table, "3\n3\n");
  expectAnswers("\"age\",\"moves\"\n\"1\",5,\"5 1\"\n", "unfinished\n");
}

TEST(Header, AboveAWiderRowItIsNoSentenceAndNotAllAlike) {
  for (const std::string title : {"move1,move2", "X,O,", "first,second", "Results, spring"}) {
    expectMessage(title + kRowWithoutId, "3\n", "as a title");
  }
  expectAnswers("Results, spring\n[1, 4, 2, 5, 3]\n", "3\n");
  expectAnswers("id, moves" + kRowWithId, "3\n");
  for (const std::string header : {"id,sequence", ",X,O", "#,X,O"}) {
    expectRefusal(header + kRowWithId);
  }
}

TEST(Header, OfSeveralTheFullestWinsAndThenTheFirst) {
  const std::string header = "id,m1,m2,m3,m4,m5";
  for (const std::string above :
       {"Teacher,Ms Lin,,", ",,Move number,,,", "a, b, c, d, e, f, g", "# a,b,c,m1,m2,m3,m4,m5"}) {
    expectMessage((above + "\n").append(header).append(kRowWithId), "3\n",
                  "input:2: the moves are in");
  }
  expectAnswers(header + "\nno,cell,cell,cell,cell,cell" + kRowWithId, "invalid input\n3\n");
}

TEST(Header, TheLinesBelowItAreRowsUnlessTheyAreTitles) {
  expectMessage("name,moves\nMonday\nAnn,\nBo,forfeit\nCy,1 4 2 5 3\n",
                "unfinished\ninvalid input\n3\n", "input:2: skipped 'Monday'");
  expectAnswers("name,moves\nAnn,1 4 2 5 3\nMonday\nBo,9 1 8 2 7\n", "3\nunfinished\n7\n");
}

TEST(Header, ItIsAmongTheHundredLinesAboveTheFirstRow) {
  const std::string header = "id,m1,m2,m3,m4,m5";
  expectAnswers(repeated("a,b\n", 300) + header + repeated("\n# x", 99) + kRowWithId, "3\n");
  expectAnswers(header + repeated("\n# x", 100) + kRowWithoutId, "3\n");
}

TEST(Header, WithoutRowsItIsAnInputWithoutAGame) {
  for (const char* file : {"id,moves\n", "Move 1,Move 2\n,\n", ",0,1,2", "id,moves\n# a,b\n"}) {
    expectMessage(file, "", "no game in the input");
  }
}

TEST(NoHeader, LabelsMayStandBeforeALongGame) {
  for (const std::string label : {"     1\t", "0,", "12,", "Ann,Bo,", "2026-01-05;", "Ann,4,"}) {
    expectMessage(label + "1 4 2 5 3\n" + repeated(label + "5\n", 2), "3\nunfinished\nunfinished\n",
                  "the moves are in column");
  }
  expectAnswers("2,2 1 3\n", "3\n", onBoard(2));
}

TEST(NoHeader, OtherLinesArePlayedWhole) {
  for (const char* line : {"1 4,2 5 3 6 7", "1,4,2 5 3 6 7", "1,4 2 5 3", "1 4 2 5 3,X",
                           "1,4 2 5 3 6,9 1 8 2 7", "\t1 4 2 5 3", "[ 14253 ]"}) {
    expectMessage(line + std::string("\n9 1 8 2 7\n"), "3\n7\n", "the moves are in", 0);
  }
}

}  // namespace

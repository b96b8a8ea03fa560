// The columns before and after a table's moves are never played, and no move is left out.
#include <gtest/gtest.h>

#include <string>

#include "notes.hpp"
#include "transcript.hpp"

namespace {

const std::string kNine = "m1,m2,m3,m4,m5,m6,m7,m8,m9";
const std::string kDraw = "1,2,3,5,4,6,8,7,9";
const std::string kDrawInOneColumn = "1 2 3 5 4 6 8 7 9";
constexpr const char* kReadOn = "a later column is played too";

// Below the header stands a row's number, and then a game.
void expectRowNumberLeftOut(const std::string& header) {
  expectFile(header + "\n1,1,4,2,5,3\n2,5,1,2,3,8\n", "3\n8\n", kLabels);
}

TEST(Turns, FiveAreEnoughFromAFirstMove) {
  for (const char* header :
       {"Round,X,O,X,O,X", "Round,x,O,X,o,X", "Match,First,second,third,FOURTH,fifth",
        "序號,第一步,第二步,第三步,第四步,第五步", "Round,X1,O1,X2,O2,X3", "Round,X,O,X.1,O.1,X.2",
        "Round,firstMove,second move,third_move,fourth move,fifth move", "Round #,X,O,X,O,X",
        "Round,X 01,O 01,X 02,O 02,X 03", "Round,X,O,X,O,X,winner"}) {
    expectRowNumberLeftOut(header);
  }
}

TEST(Turns, ElseNineAre) {
  expectRowNumberLeftOut("Round,O,X,O,X,O,X,O,X,O");
  expectRowNumberLeftOut("Round,Ann,Bo,Ann,Bo,Ann,Bo,Ann,Bo,Ann");
}

TEST(Turns, FewerLeaveRoomForAMoveBeforeThem) {
  for (const char* header :
       {"opening,O,X,O,X,O,X,O,X", "opening,X,O,X,O", "opening,second,third,fourth,fifth,sixth",
        "opening,m11,n11,m12,n12,m13", "opening,X,,X,,X", "opening,X,O,X,O,Y",
        "X,O,X,O,X,O,X,O,X,O", "first,second,third,fourth,fifth,sixth,seventh,eighth,ninth,tenth",
        "a,b,c,d,e,X,O,X,O,X"}) {
    expectFile(header + std::string("\n1,4,2,5,3\n"), "3\n", kNoLabels);
  }
}

TEST(Turns, ALargerBoardNeedsOneForEachCell) {
  cli::Options options;
  options.size = 4;
  const std::string fifteen = "a,O,X,O,X,O,X,O,X,O,X,O,X,O,X,O";
  const std::string row = "\n1,1,5,2,6,3,7,4\n";
  EXPECT_EQ(runTtt(fifteen + row, options).answers, "illegal move\n");
  EXPECT_EQ(runTtt(fifteen + ",X" + row, options).answers, "4\n");
}

TEST(Turns, TheyComeBeforeAFewNumberedHeadingsButAfterRuleOne) {
  expectFile("p1,p2,X,O,X,O,X\n8,8,1,4,2,5,3\n", "3\n", kTwoLabels);
  expectFile("a,b,c,d,X,O,X,O,X\n8,8,8,8,1,4,2,5,3\n", "3\n", "the first 4 columns");
  expectFile("moves,X,O,X,O,X\n1 4 2 5 3,5,5\n", "3\n", "under 'moves'");
}

TEST(Turns, TheyCountAsNumberedHeadings) {
  expectFile("minutes;X;O;X;O;X\n3,3;1;4;2;5;3\n", "3\n", "under 'X'");
  expectFile("moves;X;O;X;O;X\n3,3;;;;;\n", "illegal move\n", "under 'moves'");
  expectFile("Round,X,O,X,O,X\n1,5,,,,\n2,5,,,,\n", "unfinished\nunfinished\n", kLabels);
  for (const std::string turns : {"X\tO\tX\tO\tX", "first\tsecond\tthird\tfourth\tfifth"}) {
    expectFile("#\t" + turns + "\n1\t1\t4\t2\t5\t3\n", "3\n", kLabels);
  }
  expectFile("#\tX\tO\tX\tO\n5\t5\n", "illegal move\n", "ttt:", 0);
}

TEST(Rounds, APartOfAGameUnderFiveNumberedHeadingsSettlesTheStart) {
  expectFile("r1,r2,r3,r4,r5\n1 4,2 2,,,\n1 4,2 5,3,,\n5 5,,,,\n",
             "illegal move\n3\nillegal move\n", "ttt:");
  expectFile("n,r1,r2,r3,r4,r5\n1,5 5,,,,\n2,1 4,2 2,,,\n3,1 4,2 5,3,,\n",
             "illegal move\nillegal move\n3\n", "ttt:");
}

TEST(Rounds, NotADecimalNumberOrAQuotedLabelOrAColumnAfterAGame) {
  for (const std::string label : {"2,5", "\"1 4\""}) {
    expectFile("t1;t2;t3;t4;t5;moves\n" + label + ";x;x;x;x;1 4 2 5 3\n", "3\n", "under 'moves'");
  }
  expectFile("X,O,X,O,X,l1,l2,l3,l4,l5\n1,4,2,5,3,1 2 3\n", "3\n", kNoLabels);
}

TEST(Ends, TheNoteNamesTheColumnsAtBothEnds) {
  expectFile("moves,length\n" + kDrawInOneColumn + ",9\n", "0\n",
             "the first column is the game, and later ones are left out");
  expectFile("id,moves,length\n2," + kDrawInOneColumn + ",9\n", "0\n",
             "labels the rows, and is left out, like those after the game;");
  expectFile("id," + kNine + ",length\n2," + kDraw + ",9\n", "0\n",
             "labels the rows, and is left out, like those after the game's 9 columns;");
  // The note holds for all the rows, even if the first has no later column.
  for (const char* first : {"\n5,5,,,,,,,,2\n", "\n5,5\n", "\n5 5\n"}) {
    const std::string file = (kNine + ",length").append(first).append(kDraw).append(",9\n");
    expectFile(file, "illegal move\n0\n", "the first 9 columns are the game, and later ones are");
    expectFile(file, "illegal move\n0\n", "ttt:");
  }
}

TEST(Ends, ATenthMoveStaysIllegal) {
  const std::string row = "\n" + kDraw + ",9\n";
  for (const std::string& header :
       {kNine + ",m10", kNine + ",,length", kNine, std::string("X,O,X,O,X,O,X,O,X,O"),
        std::string("a,b,c,d,e,f,g,eighth,ninth,tenth"),
        std::string("a,b,c,d,e,f,g,h,第九步,第十步")}) {
    expectFile(header + row, "illegal move\n", kNoLabels);
  }
  expectFile("moves,length\n" + kDrawInOneColumn + " 9,10\n", "illegal move\n", "ttt:");
}

TEST(Ends, ColumnsAfterRoomForATenthMoveAreLeftOut) {
  expectFile("X,O,X,O,X,O,X,O,X,O,length\n" + kDraw + ",,9\n" + kDraw + ",9,10\n",
             "0\nillegal move\n", "the first 10 columns are the game");
}

TEST(Ends, EachBoardHasItsOwnNumberOfColumns) {
  cli::Options options;
  options.size = 2;
  EXPECT_EQ(runTtt("a,b,c,d,length\n1,2,,,2\n", options).answers, "unfinished\n");
  options.size = 4;
  EXPECT_EQ(runTtt("a,b,c,d,e,f,g,h,i,j\n" + kDraw + ",9\n", options).answers, "illegal move\n");
}

TEST(Ends, AGameGoesOnUnderALikeHeadingOrNone) {
  for (const std::string header : {"n,moves,", "n,moves,Moves 2", "n,moves,,winner", "x,moves,X"}) {
    expectFile(header + "\nAnn,1 4 2 5,3\n", "3\n", "like those after", 0);
  }
}

TEST(Ends, AShortGameGoesOnInAColumnOfSeveralMoves) {
  expectFile("opening,rest\n1 4 2 5,3 6\n", "3\n", kNoLabels);
  expectFile("opening,rest\n1 4 2 5 7,6 3\n", "unfinished\n", "later ones are left out");
  expectFile("opening,rest\n\"1 4 2 5\",3 6\n", "unfinished\n", "later ones are left out");
}

TEST(Ends, ANumberWithADecimalCommaIsNoSuchColumn) {
  expectFile("id;moves;minutes\n1;1 4 2 5 3;2,5\n2;1 4 2 5;3,5\n", "3\nunfinished\n", kReadOn, 0);
  expectFile("game,minutes\n1 4 2 5,\"3,5\"\n", "unfinished\n", "later ones are left out");
}

TEST(Ends, BytesThatAreNotUtf8TellHeadingsApart) {
  // id,第1步,...,第9步,步數 in Big5. The only ASCII letter in each is the B in 步.
  std::string header = "id";
  for (int move = 1; move <= 9; ++move) header += ",\xB2\xC4" + std::to_string(move) + "\xA8\x42";
  expectFile(header + ",\xA8\x42\xBC\xC6\n1," + kDraw + ",9\n", "0\n",
             "after the game's 9 columns");
}

TEST(Ends, CoordinatesStayRefused) {
  for (const std::string row : {"(1, 1);(2, 2);", "(1, 1);(0, 2);", "[1, 1];X;[2, 2]"}) {
    expectFile("a;b;c\n" + row + "\n", "invalid input\n", "brackets");
  }
}

TEST(Ends, ARowWithMoreColumnsIsReadOnAndANoteSaysIfThatAddsAMove) {
  expectFile(kNine + ",length\n5,5\n" + kDraw + ",9,10\n", "illegal move\nillegal move\n",
             "input:3: unlike the rows above: a later column is played too");
  expectFile("moves,length\n5 5,2\n1 4,2,5,3\n", "illegal move\n3\n", kReadOn);
  expectFile("moves,length\n5 5,2\n1 4 2 5 3,5,x\n", "illegal move\n3\n", "unlike", 0);
  expectFile("moves,length\n1 4,2,5,3\n", "3\n", kReadOn, 0);  // The header's note says it.
}

TEST(Ends, PaddingOrACommentIsNoFurtherColumn) {
  for (const char* end : {",9,", ",9,,\"\"", ",9 # a,b", ",9,#a"}) {
    expectFile("moves,length\n" + kDrawInOneColumn + end, "0\n", "later ones are left out");
    expectFile((kNine + ",length\n").append(kDraw).append(end), "0\n", "later ones are left out");
  }
}

TEST(Ends, ARowWithOnlyLaterColumnsGetsANote) {
  expectFile(kNine + ",length\n5,5\n,,,,,,,,,0\n,,,,,,,,,\n", "illegal move\n",
             "skipped a row without moves");
}

}  // namespace

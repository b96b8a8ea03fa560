// Which lines before the first game are titles, headers or comments.
#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "notes.hpp"
#include "transcript.hpp"

namespace {

constexpr const char* kSkipped = "as a title or header";
constexpr const char* kMaybeTitle = "if this line is a title";
constexpr const char* kStartWithLetter =
    "if this line is a header, start each heading with a letter";
constexpr const char* kRemoveHash = "if it is a header, remove its '#'";

TEST(Titles, OneColumnThatStartsWithALetterMayHoldNumbersThatAreNoCells) {
  for (const std::string title : {"Club night 2026", "Club night 2026,,", "\"Club night 2026\";",
                                  "Results 31.12.2026 # table 2", "棋譜 2026", "Round 12"}) {
    expectFile(title + "\n1 4 2 5 3\n", "3\n", kSkipped);
    expectFile(title + "\nid,moves\n1,1 4 2 5 3\n", "3\n", kLabels);
  }
}

TEST(Titles, OtherLinesThatStartWithALetterAreRefusedAsPossibleTitles) {
  for (const std::string line : {"Round 2", "Round 2 2026", "Round 2,,", "Round 2 # late, 1st",
                                 "\"Round 2 # late, 1st\"", "Ann 0 #N/A"}) {
    expectFile(line + "\n1 4 2 5 3\n", "invalid input\n3\n", kMaybeTitle);
    expectFile("# " + line + "\n1 4 2 5 3\n", "3\n", "ttt:", 0);
  }
  cli::Options options;
  options.size = 4;
  EXPECT_EQ(runTtt("Round 12\n", options).answers, "invalid input\n");
}

TEST(Titles, OnlyTheFirstFieldOfTheFirstGameSuggestsOne) {
  expectFile("2026 club night\n", "invalid input\n", kMaybeTitle, 0);
  expectFile("1 x\n", "invalid input\n", kMaybeTitle, 0);
  expectFile("5 5\nClub night 2026\n", "illegal move\ninvalid input\n", kMaybeTitle, 0);
  expectFile("Round 1\nRound 2\n", "invalid input\ninvalid input\n", kMaybeTitle);
}

TEST(Titles, AWiderLineIsRefusedAsAPossibleHeader) {
  for (const std::string line : {"Club night,2026", "Game;1st", "Game\t1st", "\"Game,1st\""}) {
    expectFile(line + "\n1 4 2 5 3\n", "invalid input\n3\n", kStartWithLetter);
    expectFile(line + "\n1 4 2 5 3\n", "invalid input\n3\n", "remove", 0);
  }
  const std::string row = "\n1,1,4,2,5,3\n";
  expectFile("Game,1st,2nd,3rd,4th,5th" + row, "invalid input\nillegal move\n", kStartWithLetter);
  expectFile("Game,m1st,m2nd,m3rd,m4th,m5th" + row, "3\n", kLabels);
}

TEST(Titles, ARowBelowAHeaderIsNeither) {
  for (const std::string row : {"1,NaN,4,2,5,3", "Round 2"}) {
    expectFile("id,m1,m2,m3,m4,m5\n" + row, "invalid input\n", "if this line", 0);
  }
  expectFile("My games\nRound 2\n", "invalid input\n", kMaybeTitle);
}

TEST(Subtitles, AFirstRowOfWordsDoesNotReplaceFiveNumberedHeadings) {
  for (const std::string moves : {"m1,m2,m3,m4,m5,m6,m7,m8,m9", "X,O,X,O,X,O,X,O,X"}) {
    expectFile("name,score," + moves + "\nAnn,NA,NA,NA,NA,NA,NA,NA,NA,NA,NA\nBo,5,1,4,2,5,3\n",
               "3\n", kTwoLabels);
    expectFile(moves + ",winner\nlost,NA,NA,NA,NA,NA,NA,NA,NA,NA\n1,4,2,5,3\n", "3\n",
               "the first 9 columns are the game");
  }
}

TEST(Subtitles, NorAHeaderWithLabelsBeforeMoves) {
  expectFile("x,o,moves\nAnn,Bo,\nAnn,Bo,14253\n", "3\n", "under 'moves'");
}

TEST(Subtitles, ButALineWithItsOwnHeadingMovesDoes) {
  for (const std::string title : {"Games, moves\n", "Club night, spring, Moves\n"}) {
    expectFile(title + "Round;moves\n1;1 4 2 5 3\n", "3\n", kLabels);
    expectFile(title + "moves;length\n1 4 2 5;3\n", "unfinished\n", "later ones are left out");
  }
  expectFile("name;moves\nGroup A, morning\nAnn;1 4 2 5 3\n", "3\n", kLabels);
  expectFile("id;moves\nGames, moves\n1;1 4 2 5 3\n", "3\n", kLabels);
}

TEST(Subtitles, AHeaderWithNumbersIsNoRowOfATitleWithLabels) {
  expectFile("Game,night\nid,Move 1,Move 2,Move 3,Move 4,Move 5\n1,1,4,2,5,3\n", "3\n",
             "under 'Move 1'");
}

TEST(Subtitles, TurnsReplaceAnyOtherHeaderOrANarrowerOne) {
  for (const std::string above : {"id,a,b,c,d,e,f", "m1,m2,m3,m4,m5"}) {
    expectFile(above + "\ndate,Round,X,O,X,O,X\nMay,1,1,4,2,5,3\n", "3\n", kTwoLabels);
  }
  expectFile("a,b,m1,m2,m3,m4,m5\nid,X,O,X,O,X\n1,1,4,2,5,3\n", "3\n", kLabels);
}

TEST(Hashes, AHeadingMayHoldOne) {
  for (const char separator : {',', ';', '\t'}) {
    for (std::string file :
         {"id,moves,# of moves,x\n1,1 4 2 5,3,x\n", "id,moves,#turns\n1,1 4 2 5,3\n",
          "Table #,moves,x # a,b\n1,1 4 2 5,3\n", "C# club,moves\n1,1\n", "Round,#1,#2\n1,1,4\n",
          "Round #,Move# 1,Move# 2\n1,1,4\n", "Game #,1,2,3\n1,1,4\n",
          "#,moves,# of moves\n1,1,1\n"}) {
      if (file[0] == '#' && separator == '\t') continue;  // That is a comment.
      std::replace(file.begin(), file.end(), ',', separator);
      expectFile(file, "unfinished\n", kLabels);
      expectFile(file, "unfinished\n", "more columns", 0);
    }
  }
  expectFile(",#,m1,m2\n0,1,1,4,2,5,3\n", "3\n", kTwoLabels);
}

TEST(Hashes, OneWithASpaceOnEachSideStartsAComment) {
  expectFile("a,b # x,m1,m2\n1,4,2,5,3\n", "3\n", kNoLabels);
  expectFile("a,moves # all of them\n1,1\n", "unfinished\n", "under 'moves'");
  expectFile("Round,\"Move # 1\",\"Move # 2\" # a,b\n1,1,4\n", "unfinished\n", "under 'Move # 1'");
}

TEST(Hashes, ACommentWithoutThoseSpacesHidesNoLabels) {
  for (const std::string header : {"Round,X,O,X,O,X #old", "date,m1,m2# old", "id,X,O #of 2, 3"}) {
    expectFile(header + "\n1,1,4,2,5,3\n", "3\n", kLabels);
  }
}

TEST(Hashes, OutsideAHeaderEachOneStartsAComment) {
  for (const std::string line : {"#id,moves", "# of moves,moves", "\t# id,moves", ",# a comment"}) {
    expectFile(line + "\n1,4,2,5,3\n", "3\n", "ttt:", 0);
  }
  expectFile("Round #2\n1,4,2,5,3\n", "3\n", "unless a header follows");
  expectFile("Ann #1,5 5\n1,4,2,5,3\n", "3\n", "unless a header follows");
}

TEST(Hashes, ACommentThatMayBeAHeaderWithLabelsGetsAdviceThatWorks) {
  const std::string row = "\n1,1,4,2,5,3\n";
  for (const std::string header : {" id,m1,m2,m3,m4,m5", "Round,X,O,X,O,X", " id,0,1,2,3,4"}) {
    expectFile("#" + (header + row), "illegal move\n", kRemoveHash);
    expectFile("My games\n #" + (header + row), "illegal move\n", kRemoveHash);
    EXPECT_EQ(runTtt("#" + (header + row)).status, cli::Status::Ok);
    expectFile(header + row, "3\n", kLabels);
  }
}

TEST(Hashes, NoOtherCommentGetsIt) {
  for (const std::string above : {"# m0,m1,m2,m3,m4,m5", "# id,m1,m2,m3,m4", "# id,1,2,3,4,5",
                                  "a,b\n# id,m1,m2,m3,m4,m5", "\n\n# Ann, Bo, Cy, Di, Ed, Flo"}) {
    expectFile(above + "\n1,4,2,5,3\n", "3\n", kRemoveHash, 0);
  }
  expectFile("5 5\n# id,m1,m2,m3,m4,m5\n", "illegal move\n", "ttt:", 0);
  expectFile("#\tm1\tm2\tm3\tm4\tm5\n1\t5\t5\n", "illegal move\n", kRemoveHash, 0);
}

TEST(Hashes, AColumnThatStartsWithALetterMayHoldAny) {
  for (const std::string label : {"C# club", "table # 2", " 桌 # 2"}) {
    expectFile("club,moves\n" + label + ",1 4 2 5 3\n", "3\n", kLabels);
    expectFile("club,m1,m2\n" + label + ",5,5\n", "illegal move\n", kLabels);
  }
  expectFile("id,a,b\n\"Ann,5,5\" # x,y\n", "illegal move\n", kLabels);
}

TEST(Hashes, ACommentAfterAWordAddsNoColumn) {
  const std::string file = "id,moves,winner\n1,1 4,none # stopped, late\n";
  expectFile(file, "unfinished\n", "like those after the game");
  expectFile(file, "unfinished\n", "more columns", 0);
}

}  // namespace

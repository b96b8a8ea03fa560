// Each rule of tables, at its edges.
#include <gtest/gtest.h>

#include <string>

#include "notes.hpp"
#include "transcript.hpp"

namespace {

TEST(Tables, ALabelEndsAtTheHeadersOwnSeparator) {
  for (const char* row : {"\"Lee, A\",1,4,2,5,3", R"("a ""b"", c",1,4,2,5,3)", "a;b,1,4,2,5,3",
                          "7,\"[1, 4, 2, 5, 3]\"", "Ann,\"[1, 4, 2, 5, 3]\"", "7,14253",
                          "[7,1,4,2,5,3]", "\"7,1,4,2,5,3\" # top row", "# 5,5,5\n7,1 4 2 5 3"}) {
    expectFile(std::string("id,moves\n") + row, "3\n", kLabels);
  }
}

void expectLabelsUnder(const std::string& name) {
  expectFile(name + ",X,O,X,O,X\n1,1,4,2,5,3\n", "3\n", kLabels);
  expectFile(name + ";X1;O1;X2;O2;X3 # a comment\n1;1;4;2;5;3\n", "3\n", "under 'X1'");
  expectFile(name + "\tX\tO\tX\tO\tX\n1\t1\t4\t2\t5\t3\n", "3\n", kLabels);
  expectFile('"' + name + "\",\"X\",\"O\"\n1,1,4,2,5,3\n", "3\n", kLabels);
  expectFile(name + ",move\n1,5\n1,1\n1,5\n2,3\n2,3\n", "illegal move\nillegal move\n", kLabels);
}

TEST(Tables, ANameForLabelsLeavesOutTheFirstColumn) {
  for (const char* name : {"ID", "game", "no", "No.", "index", "編號", "编号", "Unnamed: 0"}) {
    expectLabelsUnder(name);
  }
  for (const std::string word : {"Game", "MATCH"}) {
    for (const char* joint : {"", " ", "_", "-"}) {
      for (const char* end : {"#", "ID", "no", "No.", "num", "Number", "index"}) {
        expectLabelsUnder(word + joint + end);
      }
    }
  }
}

TEST(Tables, TheChineseNamesCountInBig5AndGbk) {
  for (const std::string name : {"\xBDs\xB8\xB9", "\xB1\xE0\xBA\xC5"}) {
    expectLabelsUnder(name);
    expectFile(name + ",Move 1,Move 2\n1,1,4,2,5,3\n", "3\n", kLabels);
    // 第1步,第2步 in GBK, where no byte is a letter of ASCII.
    expectFile(name + ",\xB5\xDA\x31\xB2\xBD,\xB5\xDA\x32\xB2\xBD\n1,1,4,2,5,3\n", "3\n", kLabels);
    expectFile(name + ",0,1,2,3,4\n1,1,4,2,5,3\n", "3\n", kLabels);
  }
  expectFile("\xBDS\xB8\xB9,X,O\n1,4,2,5,3\n", "3\n", kNoLabels);
}

TEST(Tables, ANameAndItsValueLeaveNoColumnOut) {
  for (const std::string title : {"Game ID,A17", "Game ID,A17,,,", "Match #,17,,,", "game_no,,g-17",
                                  R"("Game ID", "A17")", "Game #,17 # the final"}) {
    expectFile(title + "\n1,4,2,5,3\n", "3\n", kNoLabels);
    expectFile(title + "\nX,O,X,O,X\n5,1,5,2,9,3\n", "illegal move\n", kNoLabels);
    expectFile(title + "\nid,X,O,X,O,X\n7,1,4,2,5,3\n", "3\n", kLabels);
  }
  expectFile("Game ID;A17\n1;4;2;5;3\n", "3\n", kNoLabels);
  expectFile("Game ID\tA17\n1\t4\t2\t5\t3\n", "3\n", kNoLabels);
}

TEST(Tables, AHeaderThatOnlyLooksLikeThemKeepsItsLabels) {
  for (const std::string header : {"game_id,0", "Game ID,Cell 1-9", "Game ID,位置（1-9）",
                                   "Game ID,move,,", "Game ID,move,p1", "id,A17", "game,A17"}) {
    expectFile(header + "\n1,1\n1,4\n1,2\n1,5\n1,3\n", "3\n", kLabels);
  }
  expectFile("Game ID,round1\n7,1 4 2 5 3\n", "3\n", kLabels);  // The row shows where they start.
}

TEST(Tables, TheWholeHeadingMustBeSuchAName) {
  for (const std::string name :
       {"Match", "Game log", "Game  ID", "Game_-id", "Game.id", "Game ids", "Game_", "My game id",
        "Game #1", "Game # one", "Round #", "number", "No..", "編號表", "Unnamed: 1"}) {
    expectFile(name + ",X,O\n1,4,2,5,3\n", "3\n", kNoLabels);
  }
}

TEST(Tables, SuchANameAloneIsOnlyATitle) {
  for (const std::string title : {"Game #", "Game #,,,", "Game #, # a,b", "Game ID,,", "No."}) {
    expectFile(title + "\n1,4,2,5,3\n", "3\n", kNoLabels);
  }
}

TEST(Tables, NoWithAStopNumbersRoundsAsNoDoes) {
  const std::string rows = ",move\n1,1\n1,4\n2,2\n2,5\n3,3\n";
  expectFile("No." + rows, "3\n", "read as a round");
  expectFile("Game No." + rows, "unfinished\nunfinished\nunfinished\n", "read as a round", 0);
}

TEST(Tables, ARowWithoutThatSeparatorLosesNothing) {
  for (const char* row : {"1 4 2 5 3", "1;4;2;5;3", "14253", "1 4 2 5 3 # top, row"}) {
    expectFile(std::string("id,moves\n") + row, "3\n", kLabels);
  }
}

TEST(Tables, OneColumnOfMovesBesideLabels) {
  expectFile(",0\n0,1\n1,4\n2,2\n3,5\n4,3\n", "3\n", kLabels);
  expectFile(",moves\n0,1 4 2 5 3\n", "3\n", kLabels);
}

TEST(Tables, ALabelWithoutMovesGetsANote) {
  expectFile("id,a,b\n1,,\n,,\n2,5,5\n", "illegal move\n", "a label without moves");
}

TEST(Tables, TitlesMayStandAroundTheHeader) {
  expectFile("My games,,\nid,a,b\nOpenings,,\n,,\n7,5,5\n", "illegal move\n", kLabels);
  expectFile("id,a,b\n(n),(X),(O)\n7,1,4,2,5,3\n", "3\n", kLabels);
  expectFile("Game, set and match\na,b,c,d,e\n1,4,2,5,3\n", "3\n", kNoLabels);
  expectFile("id,a,b\nX1,X2,X3\n7,5,5\n", "illegal move\n", kLabels);
  expectFile("id,a,b\nno;a;b\n1;1;4;2;5;3\n", "3\n", kLabels);
  expectFile("Results, class A\nname;moves\nAnn;5 5\n", "illegal move\n", kLabels);
  expectFile("My games\nid,a,b\nOpenings,,\n", "", "as a title or header", 3);
}

TEST(Tables, TheLongestEarlyRunFromZeroOrOneHoldsTheMoves) {
  for (const char* header :
       {"a,b,m1,m2", "a,b,m0,m1", "a,b,m1,m2,p1,p2", "p1,p2,m1,m2,m3,s1,s2", "a,b,g7m1,g7m2",
        "a,m,m01,m02", "a,m1,m1,m2", "a,r2m1,r2m1x,r2m2x", ",,0,1", "Unnamed: 0,id,0,1,winner",
        "#,b,m1,m2", "Game #,b,Move #1,Move #2", "a,b,m,m.1", "a,b,m1,m2,c,s1,s2,s3",
        "a,b,m1,m2,m3,m4,m5,m6,m7,m8,m9,m10,m11,s1,s2,s3,s4,s5,s6,s7,s8,s9,s10"}) {
    expectFile(header + std::string("\n8,8,1,4,2,5,3\n"), "3\n", kTwoLabels);
  }
  for (const char* header :
       {"a,m2,m3", "a,m1,m3", "a,m2,m1", "a,m1,n2", "a,m1x,m2y", "a,m1,,m2", "a,m1", "a,r1m1,r2m2",
        "m1,m2,m3,s1,s2", "X1,O1,X2,O2", "a,b # x,m1,m2", "p1,p2,m1,m2", "a,m,m.2", "a,m,n.1",
        "a,b,c,d,e,p1,p2,p3,p4"}) {
    expectFile(header + std::string("\n1,4,2,5,3\n"), "3\n", kNoLabels);
  }
  expectFile("a,b,c,d,m1,m2\n8,8,8,8,5,5\n", "illegal move\n", "the first 4 columns");
}

TEST(Tables, AMoveUnderALongRunHoldsForTheRestOfTheFile) {
  const std::string header = "n,m1,m2,m3,m4,m5,t1,t2,t3,t4,t5\n";
  expectFile(header + "1,5,5,,,,1,1\n1 2,1,4,2,5,3\n3,x,,,,,1,1\n",
             "illegal move\n3\ninvalid input\n", "unlike", 0);
  // Until a row has one, each is read by itself.
  expectFile("a,b,c,d,e,m1,m2,m3,m4,m5\n5,5\n1,4,2,5,3,7,7\n", "illegal move\nillegal move\n",
             "unlike the rows above: the first 5 columns");
  expectFile("m1,m2,m3,m4,m5,t1,t2,t3,t4,t5\n#1,1,,,,7,7\n1,4,2,5,3,7,7\n", "3\n", kNoLabels);
  expectFile("a,b,c,d,e,f,m1,m2,m3,m4,m5\nx,x,x,x,x,#1,5,5\n", "illegal move\n", "first 6 columns");
}

TEST(Tables, AHashAndATabStartACommentUnlessALongRunFollows) {
  expectFile("#\tm1\tm2\tm3\tm4\tm5\n1\t1\t4\t2\t5\t3\n", "3\n", kLabels);
  expectFile("#\tname\t0\t1\t2\t3\t4\n1\t1\t1\t4\t2\t5\t3\n", "3\n", kTwoLabels);
  expectFile("#\t1\t2\t3\t4\t5\n5\t5\n", "illegal move\n", kMaybeHeaderWithLabel);
  for (const char* comment : {"#\tm1\tm2\tm3\tm4", "# m1\tm2\tm3\tm4\tm5", "#\t1\t4\t2\t5\t3"}) {
    expectFile(comment + std::string("\n5\t5\n"), "illegal move\n", "ttt:", 0);
  }
}

TEST(Tables, UnderNumberedHeadingsEachRowIsAGame) {
  expectFile("m1,m2\n5,\n5,\n", "unfinished\nunfinished\n", kNoLabels);
  expectFile("n,m1,m2\n1,5,\n2,5,\n", "unfinished\nunfinished\n", kLabels);
  expectFile("n,m1,m2,m3,m4,m5\n1,5\n2,5\n", "unfinished\nunfinished\n", kLabels);
  expectFile("n,m1,m2\n5\n5\n", "illegal move\n", kLabels);
}

TEST(Tables, TheFirstRuleThatFindsTheMovesDecides) {
  expectFile("n,m1,m2\n1 1,4,2\n", "illegal move\n", "the first column is the game");
  expectFile("moves,t1,t2,t3,t4,t5\n1 4 2 5 3,1,1,1,1,1\n", "3\n", "the first column is the game");
  expectFile("m1,m2,m3,m4,m5,line\n5,5,,,,1 2 3\n", "illegal move\n", kNoLabels);
  expectFile("p1,p2,moves\n8,8,1 4 2 5 3\n", "3\n", kTwoLabels);
  expectFile("id,name,moves\n8,Ann,1 4 2 5 3\n", "3\n", kTwoLabels);
  expectFile("Game,Winner\n1 4 2 5 3,X\n5 5\n5 5,\n", "3\nillegal move\nillegal move\n", "ttt:");
}

TEST(Tables, FiveSingleMovesComeBeforeAGameInOneColumn) {
  expectFile("a,b\n1,4,2,5,3,7 7\n", "3\n", kNoLabels);
  expectFile("a,b\n1,4,2,5,3 wins,7 7\n", "3\n", kNoLabels);
  expectFile("a,b\n1,4,2,5,x,7 7\n", "illegal move\n", "the first 5 columns");
  expectFile("id,b\n8,1,4,2,5,3,7 7\n", "3\n", kLabels);
}

TEST(Tables, SoDoTwoThatArePaddedToFive) {
  expectFile("a,b\n5,5,,,,1 4 2 5 3\n", "illegal move\n", kNoLabels);
  expectFile("a,b\n5,1,5,\"\",,x,1 4 2 5 3\n", "illegal move\n", kNoLabels);
  for (const char* labels : {"5,5,,,", "5,,,,,", "5,5,x,,,,", "5,5,,,x,,", ",,,5,5,"}) {
    expectFile("a,b\n" + (labels + std::string("1 4 2 5 3\n")), "3\n", "columns label the rows");
  }
}

TEST(Tables, AQuotedGameOrAListAlwaysEndsWithItsColumn) {
  expectFile("n,moves,winner\n8,\"5 1\",1\n8,\"5 1\",\n8,\"5 1\"\n",
             "unfinished\nunfinished\nunfinished\n", "left out, like those after the game");
  expectFile("moves,winner\n\"5 1\",1\n", "unfinished\n", "later ones are left out");
  expectFile("n;moves;winner\n8;[5, 1];1\n", "unfinished\n", "like those after the game");
  expectFile("m1;m2\n[5, 1];1\n\"5 1\";1;1\n", "unfinished\nunfinished\n",
             "later ones are left out");
  expectFile("a;b\n(1, 1);(2, 2)\n", "invalid input\n", "brackets");
  expectFile("a;b\n[1, 1];[2, 2]\n", "invalid input\n", "brackets");
  expectFile("Crosses,Noughts\n1 4,2 5,3\n", "3\n", kNoLabels);
}

TEST(Tables, OtherNumbersAndCommentsAreNoGame) {
  for (const char* label : {"2026 01 05", "1 Jan", "\"1,234\"", "Round 1 2", "Game #1", "#N/A"}) {
    expectFile("name,moves\n" + (label + std::string(",1 4 2 5 3\n")), "3\n", kLabels);
  }
  expectFile("a,b\n#old,1 2\n5,5 #or,1 2\n", "illegal move\n", "ttt:");
  expectFile("name,moves\n1,1,1 4 2 5 3\n", "3\n", kTwoLabels);
}

TEST(Tables, ARowThatLosesOtherColumnsSaysSoOnce) {
  expectFile("a,b\n5,5\n1,1,1 4 2 5 3\n1,1,1 4 2 5 3\n", "illegal move\n3\n3\n",
             "input:3: unlike the rows above: the first 2 columns");
  expectFile("a,b\n7,5 5\n5,5,1\n5,5,1\n", "illegal move\nillegal move\nillegal move\n", "unlike");
}

TEST(Tables, OnceALabelHasRepeatedEachChangeEndsAGame) {
  expectFile("game,move\n1,5\n1,1\n2,5\n3,5\n3,5\n", "unfinished\nunfinished\nillegal move\n",
             kLabels);
  expectFile("game,move\n1,5\n,5\n,1\n2,1\n,1\n", "illegal move\nillegal move\n", "ttt:");
  expectFile("game,move\n1,5\n2,1\n2,1\n", "illegal move\n", "input:4: no label repeats before");
}

TEST(Tables, OnAScoreSheetALabelOnThreeRowsStillNamesAGame) {
  expectFile("no,move\n1,1\n1,4\n1,2\n2,5\n2,1\n3,5\n", "unfinished\nunfinished\nunfinished\n",
             "round", 0);
  expectFile("no,move\n1,1\n1,4\n\n2,5\n2,1\n3,5\n", "unfinished\nunfinished\nunfinished\n",
             "round", 0);
  expectFile("no,move\n1,1\n,4\n2,2\n,5\n3,3\n\n1,5\n,5\n2,1\n", "3\nillegal move\n", "round");
}

TEST(Tables, AFirstFieldThatStandsApartMayBeARowNumber) {
  for (const char* line :
       {"     1\t1 4 2", "1,1 4 2", "1 1,4,2", "1;1,4,2", "\"1\" 1 4 2", "'1',1"}) {
    expectFile(line + ("\n" + std::string(line)), "illegal move\nillegal move\n", "row number");
  }
  for (const char* file :
       {"1\t1", "1  1 4 2", "1, 1,4", "1,1 4,2", "1 1 4,2", R"("1" "1")", "1 \"1\"", "\"1\" 1 '4'",
        "\"1 1 4\"", "114", "1,1 X wins", "id,a\n7,1\t1 4 2"}) {
    expectFile(file, "illegal move\n", "row number", 0);
  }
}

TEST(Tables, SomeLinesAreNoHeader) {
  for (const char* line :
       {"Round 2", "Round 2,,", "\tRound 2", "Round 2 # one, two", ",1,4,2,5,3"}) {
    expectFile(line + std::string("\n1,4,2,5,3\n"), "invalid input\n3\n", "header", 0);
  }
  for (const char* line : {"id,1,4,2,5,3", "Move 1,2", "Round,0"}) {  // Only the refusal names one.
    expectFile(line + std::string("\n1,4,2,5,3\n"), "invalid input\n3\n", "header", 1);
    expectFile(line + std::string("\n1,4,2,5,3\n"), "invalid input\n3\n",
               "if this line is a header");
  }
  expectFile("1,4,2,5,3\nid,a,b\n1,4,2,5,3\n", "3\ninvalid input\n3\n", "header", 0);
  expectFile("1 2 3 4 5 6 7 8 9\n", "7\n", "ttt:", 0);
  expectFile("#N/Apple\n#,1,4,2\n1 4 2 5 3#N/A\n", "3\n", "ttt:", 0);
}

TEST(Tables, LabelsBeforeNumbersFromOneGetANote) {
  expectFile("#,1,2,3\n5,5\n", "illegal move\n", kMaybeHeaderWithLabel);
  expectFile("id,1,2,3\n", "invalid input\n", kMaybeHeaderWithLabel);
}

TEST(Tables, ThatNoteGivesOnlyAdviceThatLeavesTheLabelsOut) {
  for (const std::string label : {"id", "#", "", "Round"}) {
    const std::string messages = runTtt(label + ",1,2,3,4,5\n1,1,4,2,5,3\n").messages;
    EXPECT_EQ(occurrences(messages, kMaybeHeaderWithLabel), 1) << messages;
    EXPECT_EQ(occurrences(messages, "remove"), 0) << messages;
    expectFile(label + ",m1,m2,m3,m4,m5\n1,1,4,2,5,3\n", "3\n", kLabels);
  }
}

TEST(Tables, NineNumbersInOrderOrAllTheCellsMayBeAHeader) {
  for (const auto& [size, line] : {std::pair(2, "1,2,3,4"), std::pair(4, "1,2,3,4,5,6,7,8,9")}) {
    cli::Options options;
    options.size = size;
    EXPECT_EQ(occurrences(runTtt(line, options).messages, kMaybeHeader), 1) << size;
  }
}

TEST(Tables, OtherNumbersInOrderGetNoNote) {
  expectFile("0,1\n", "invalid input\n", kMaybeHeader, 0);
  expectFile("1,2,3,4,5,6,7,8\n", "7\n", kMaybeHeader, 0);
  expectFile("2,3,4,5,6,7,8,9,10\n", "7\n", kMaybeHeader, 0);
  expectFile("1,3,4,5,6,7,8,9,10\n", "7\n", kMaybeHeader, 0);
  expectFile("a,b\n1,2,3,4,5,6,7,8,9\n", "7\n", kMaybeHeader, 0);
}

TEST(Tables, HeadingsMayBeInAnyScript) {
  for (const std::string word : {"Ход", "Κίνηση", "Évé", "מהלך", "चाल", "て", "步", "수"}) {
    const auto heading = [&](const char* number) { return word + number; };
    expectFile(heading(" 1,") + heading(" 2\n5,5\n"), "illegal move\n", kNoLabels);
    expectFile(heading(",") + heading("1,") + heading("2\n7,5,5\n"), "illegal move\n", kLabels);
  }
  expectFile("→ 1,→ 2\n5,5\n", "invalid input\nillegal move\n", "header", 0);
}

TEST(Tables, TwoTabsBetweenMovesGetOneNoteAFile) {
  expectFile("5\t5\n1\t\t4\t2\t5\t3\n5\t\t5\n", "illegal move\n3\nillegal move\n", "two tabs");
  expectFile("5\t \t5\n", "illegal move\n", "input:1: read two tabs");
  expectFile("id\ta\tb\tc\n1\t\t5\t5\n", "illegal move\n", "input:2: read two tabs");
  expectFile("id\tday\tm1\tm2\n1\t\t5\t5\n", "illegal move\n", "two tabs", 0);
  expectFile("\t\t5\t5\t\t\n5\t5\t\t1\n", "illegal move\nillegal move\n", "ttt:", 0);
}

TEST(Tables, TwoSmallNumbersMayBeARowAndAColumn) {
  constexpr const char* kHint = "a row and a column";
  for (const char* file : {"(1, 3)", "3 2", "1\n2", "player,move\nX,\"(1, 3)\""}) {
    expectFile(file, "unfinished\n", kHint);
  }
  for (const char* file : {"1 4", "4 1", "1", "1 2 3"}) expectFile(file, "unfinished\n", kHint, 0);
  cli::Options options;
  options.size = 4;
  EXPECT_EQ(occurrences(runTtt("1 4\n1 5\n", options).messages, kHint), 1);
}

TEST(Tables, ALoneNumberFirstMayBeACount) {
  for (const char* count : {"2", "123", "2,,", "# games\n2"}) {
    expectFile(count + std::string("\n5 5\n"), "unfinished\nillegal move\n", "count of games");
  }
  for (const char* count : {"12", "1000"}) {
    expectFile(count + std::string("\n5 5\n"), "invalid input\nillegal move\n", "count of games");
  }
  expectFile("5 5\n2\n", "illegal move\nunfinished\n", "count of games", 0);
  expectFile("1\n2\n", "unfinished\n", "count of games", 0);
  expectFile("1 2\n", "unfinished\n", "count of games", 0);
}

}  // namespace

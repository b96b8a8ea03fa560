// A table's text: separators, quotes, empty entries, and lines that are no rows.
#include <gtest/gtest.h>

#include <string>

#include "encoders.hpp"
#include "expectations.hpp"

namespace {

const std::string kNameAndRun = "name,age,m1,m2,m3,m4,m5\n";

TEST(Records, TheHeaderShowsTheSeparator) {
  for (const char* file :
       {"Time, s;moves\n6;1 4 2 5 3", "a;b, c\tmoves\n6;6\t1,4,2,5,3", "\"a;b\",moves\n6,1;4;2;5;3",
        "a,\"b\tc\",moves\n6,6,14253", "編號，棋譜\n6，1、4、2、5、3",
        "甲，乙,moves\n6，6,1，4，2，5，3", "id  m1 m2 m3 m4 m5\n 6   1  4  2  5  3 ",
        "id　m1　m2　m3　m4　m5\n6　1　4　2　5　3"}) {
    expectAnswers(file, "3\n");
  }
}

TEST(Records, ALabelMayHoldAnything) {
  for (const std::string label :
       {"\"Lee, A\"", R"("a ""b"", c")", "a;b",           "王、李",    "王，李",
        "'t Hart",    "5\" board",       "say \"hi",      "“a",        "#1",
        "#1 seed",    "C# club",         "Game #1",       "\"# 1\"",   "#N/A",
        "\"a\nb\"",   "\"3\n4,5\"",      "\"\n\n# x\n\"", " \"a,b\" ", "\xA4\xFD"}) {
    const std::string row = label + ",4,1,4,2,5,3\n";
    expectAnswers(kNameAndRun + repeated(row, 150), repeated("3\n", 150));
  }
}

TEST(Records, AHeadingMayHoldALineBreak) {
  for (const std::string labels :
       {"id,\"Table\nno\"", "\"Table\nno, or id\",id", "\"a\nb\nc\",\"d\ne, f\""}) {
    expectAnswers(labels + ",m1,m2,m3,m4,m5\n7,2,1,4,2,5,3\n", "3\n");
  }
}

TEST(Records, AGameMayHaveAnySpelling) {
  for (const std::string game :
       {"\"1\n4\r\n2\n5\n3\"", R"("[""1"", ""4"", ""2"", ""5"", ""3""]")", "\"{1,4,2,5,3}\"",
        "１　４　２　５　３", " 14253 ", "1 → 4 → 2 → 5 → 3", "1 4 2 5 3 # top row"}) {
    expectAnswers("id,play,note\n7," + game + ",x\n", "3\n");
  }
}

TEST(Records, MessagesCountTheLinesInsideQuotes) {
  expectMessage("note,moves\n\"a\nb\",1 4 2 5 3\nc,1 x\n", "3\ninvalid input\n", "input:4: move 2");
}

TEST(Records, SomeWordsAreEmptyEntries) {
  for (const std::string word : {"NA", "NaN", "nan", "NULL", "None", "-", "\"NA\"", " "}) {
    expectAnswers(kNameAndRun + "Ann,9,1,4,2" + repeated("," + word, 2), "unfinished\n");
    expectAnswers((kNameAndRun + "Ann,9,1,").append(word).append(",2,5,3"), "invalid input\n");
  }
}

TEST(Records, SomeLinesAreNoRows) {
  for (const std::string line : {"", ",", "NA,\"\"", "id,moves", "\xEF\xBB\xBF\"ID\", Moves,",
                                 "# a, \"b", "#1 4 2 5 3", "＃ a,b"}) {
    expectMessage("id,moves\n1,1 4 2 5 3\n" + line + "\n2,9 1 8 2 7\x1A", "3\n7\n", "ttt:");
  }
}

TEST(Records, AQuoteMustBeClosed) {
  const std::string never = ": a double quote in this row is never closed";
  expectMessage("id,play\n1,1 4 2 5 3\n2,\"5 5\n3,\"9 1 8 2 7\"\n", "3\ninvalid input\n",
                "input:3" + never);
  expectMessage("id,play\n1,\"1 4 2 5 3\n", "invalid input\n", "input:2" + never);
  expectMessage("id,\"play\n1,1 4 2 5 3\n", "invalid input\n", "input:1" + never);
}

TEST(Records, NeitherTheEncodingNorTheEndsOfReadsMatter) {
  const Text text = u"\uFEFF\"名\r\n字\"；,棋譜\r\n\"王\r\n李\",１４２５３\r\n陳,\"9,1,8,2,7\"";
  for (const std::string& file : {asUtf8(text), asUtf16(text.substr(1), true)}) {
    expectAnswers(file, "3\n7\n");
    EXPECT_EQ(runTtt(file, {}, 1, 1).all(), runTtt(file).all());
  }
}

}  // namespace

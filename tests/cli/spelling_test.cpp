// Seeded properties of the input path: neither the spelling nor the ends of reads matter.
#include <gtest/gtest.h>

#include <algorithm>
#include <initializer_list>
#include <numeric>
#include <random>
#include <string>
#include <vector>

#include "encoders.hpp"
#include "oracle.hpp"
#include "transcript.hpp"

namespace {

std::string answerByTheRules(int size, const std::vector<int>& cells) {
  Oracle oracle(size);
  int player = 1;
  for (const int cell : cells) {
    if (cell > size * size) return "invalid input\n";
    int& owner = oracle.at((cell - 1) / size, (cell - 1) % size);
    if (owner != 0) return "illegal move\n";
    owner = player;
    if (oracle.hasLine(player)) return std::to_string(cell) + "\n";
    player = 3 - player;
  }
  return static_cast<int>(cells.size()) == size * size ? "0\n" : "unfinished\n";
}

class Spelling : public testing::Test {
 protected:
  struct File {
    cli::Options options;
    std::string bytes;
    std::string answers;
  };

  File randomFile() {
    File file;
    file.options.size = 2 + below(3);
    const Text lineEnd = oneOf({u"\n", u"\r\n", u"\r"});
    Text text =
        oneOf({u"", u"\uFEFF"}) + oneOf({u"", u"first second", u"棋譜", u"# 1 2"}) + lineEnd;
    bool isFirstGame = true;
    for (int games = 1 + below(4); games > 0; --games) {
      const std::vector<int> cells = randomGame(file.options.size);
      file.answers += answerByTheRules(file.options.size, cells);
      // In a file's first game, another separator may set a label apart.
      text += spellGame(cells, file.options.size, lineEnd, !std::exchange(isFirstGame, false));
      text += games > 1 ? lineEnd : oneOf({lineEnd, u"", u"\x1A", lineEnd + u"\x1A"});
    }
    file.bytes = below(2) == 0 ? asUtf8(text) : asUtf16(text, below(2) == 0);
    return file;
  }

 private:
  int below(int limit) { return std::uniform_int_distribution(0, limit - 1)(random_); }
  Text oneOf(std::initializer_list<Text> texts) {
    return texts.begin()[below(static_cast<int>(texts.size()))];
  }

  std::vector<int> randomGame(int size) {
    std::vector<int> cells(static_cast<unsigned>(size * size));
    std::iota(cells.begin(), cells.end(), 1);
    std::shuffle(cells.begin(), cells.end(), random_);
    if (below(3) == 0) cells.insert(cells.begin() + below(size * size), 1 + below(size * size + 1));
    if (below(3) == 0) cells.erase(cells.begin() + 2 + below(size * size - 1), cells.end());
    return cells;
  }

  Text digits(int cell) {
    const char16_t zero = below(4) == 0 ? u'０' : u'0';
    Text text;
    for (const char digit : std::to_string(cell)) text += static_cast<char16_t>(zero + digit - '0');
    return text;
  }

  Text spellCell(int cell, const Text& quote) {
    return quote + oneOf({u"", u"", u"0", u"+", u"\u200B"}) + digits(cell) +
           oneOf({u"", u"", u".0", u".00", u".000e+00", u"E-0"}) + quote;
  }

  Text spellGame(const std::vector<int>& cells, int size, const Text& lineEnd,
                 bool mixesSeparators) {
    const bool canRunTogether = size <= 3 && cells.size() >= 3 && cells.size() <= 9 &&
                                std::count(cells.begin(), cells.end(), 10) == 0;
    const Text fieldQuote = oneOf({u"", u"'"});
    const int layout = below(5);
    Text text;
    if (layout == 0) {
      for (const int cell : cells) text += spellCell(cell, fieldQuote) + padding() + lineEnd;
      return text;
    }
    if (layout == 1) {
      for (const int cell : cells) text += (text.empty() ? u"" : u" ") + digits(cell);
      return text;
    }
    const Text firstSeparator = separator();
    int move = 0;
    for (const int cell : cells) {
      if (layout == 2 && canRunTogether) {
        text += digits(cell);
        continue;
      }
      // A move on a full board must be written like the second one.
      const bool isFree = ++move > 2 && move <= size * size && mixesSeparators;
      if (move > 1) text += isFree ? separator() : firstSeparator;
      text += spellCell(cell, fieldQuote);
    }
    text = oneOf(
        {text, u"[" + text + u"]", u"{" + text + u"}", u"( " + text + u" )", u"（" + text + u"）"});
    return oneOf({u"", u"  "}) + oneOf({text, u'"' + text + u'"', u'“' + text + u'”'}) + padding();
  }

  Text separator() {
    return oneOf({u" ", u"\t", u"\u00A0", u"\u3000", u",", u" , ", u";", u"，", u"；", u"、"});
  }

  Text padding() { return oneOf({u"", u"", u" ", u",,", u";\"\";", u" # it's 1, 2"}); }

  std::mt19937 random_{14822};
};

TEST_F(Spelling, EverySpellingGivesTheAnswerOfTheRules) {
  for (int round = 0; round < 20'000; ++round) {
    const File file = randomFile();
    ASSERT_EQ(runTtt(file.bytes, file.options).answers, file.answers)
        << testing::PrintToString(file.bytes);
  }
}

TEST_F(Spelling, ReadsMayEndAtAnyByte) {
  for (int round = 0; round < 200; ++round) {
    File file = randomFile();
    file.options.explain = round % 4 == 0;
    SCOPED_TRACE(testing::PrintToString(file.bytes));
    const Transcript whole = runTtt(file.bytes, file.options);
    ASSERT_EQ(runTtt(file.bytes, file.options, 1, 1).all(), whole.all());
    for (std::size_t cut = 1; cut < file.bytes.size(); ++cut) {
      ASSERT_EQ(runTtt(file.bytes, file.options, cut).all(), whole.all()) << cut;
    }
  }
}

TEST_F(Spelling, ReadsMayEndInsideASurrogatePair) {
  for (const bool bigEndian : {false, true}) {
    const Transcript run = runTtt(asUtf16(u"1 \U0001F600\n5 5\n", bigEndian), {}, 1, 1);
    EXPECT_EQ(run.answers, "invalid input\nillegal move\n");
    EXPECT_NE(run.messages.find("'\U0001F600'"), std::string::npos) << run.messages;
  }
}

}  // namespace

#include "cli/input/folding.hpp"

#include <gtest/gtest.h>

#include <map>
#include <string>

#include "encoders.hpp"

namespace {

TEST(Folding, ChangesTheListedCharactersAndNoOther) {
  const std::pair<Text, std::string> kinds[] = {
      {u"\uFEFF\u2060\u200B\u200C\u200D\u200E\u200F", ""},
      {u"\u00A0\u202F\u3000\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A",
       " "},
      {u"、､", ","},
      {u"‘’", "'"},
      {u"“”「」", "\""},
      {u"【", "["},
      {u"】", "]"}};
  std::map<char16_t, std::string> folded;
  for (const auto& [characters, ascii] : kinds) {
    for (const char16_t character : characters) folded[character] = ascii;
  }
  char16_t fullWidth = u'！';
  for (char ascii = '!'; ascii <= '~'; ++ascii) folded[fullWidth++] = ascii;

  std::string storage;
  for (int code = 0; code <= 0xFFFF; ++code) {
    const auto character = static_cast<char16_t>(code);
    const std::string text = asUtf8({character});
    const std::string expected = folded.count(character) == 1 ? folded[character] : text;
    ASSERT_EQ(cli::foldToAscii("a" + text + "\xFF", storage), "a" + expected + "\xFF") << code;
  }
}

}  // namespace

// With CRLF, the last move is not a number.
#include <iostream>
#include <string>
#include <vector>

int main() {
  const std::vector<int> lines = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
  std::vector<int> marks(2);
  std::string text;
  std::getline(std::cin, text);
  text += ' ';
  for (unsigned at = 0; at + 1 < text.size() && text[at + 1] == ' '; at += 2) {
    const int cell = text[at] - '0';
    const unsigned turn = at / 2 % 2;
    if ((marks[0] | marks[1]) >> (cell - 1) & 1) {
      std::cout << "illegal move\n";
      return 0;
    }
    marks[turn] |= 1 << (cell - 1);
    for (const int line : lines) {
      if ((marks[turn] & line) != line) continue;
      std::cout << cell << '\n';
      return 0;
    }
  }
}

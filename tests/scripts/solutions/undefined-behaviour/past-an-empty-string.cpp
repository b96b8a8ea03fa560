// An empty string happens to have room for 15 characters.
#include <iostream>
#include <string>
#include <vector>

int main() {
  const std::vector<int> lines = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
  std::vector<int> marks(2);
  std::string last;
  unsigned cell = 0;
  for (unsigned turn = 0; std::cin >> cell; turn = 1 - turn) {
    if ((marks[0] | marks[1]) >> (cell - 1) & 1) {
      std::cout << "illegal move\n";
      return 0;
    }
    last[cell] = 'x';
    marks[turn] |= 1 << (cell - 1);
    for (const int line : lines) {
      if ((marks[turn] & line) != line) continue;
      std::cout << cell << '\n';
      return 0;
    }
  }
}

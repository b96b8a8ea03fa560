// Cell 9 is past the end, but within the last word.
#include <iostream>
#include <vector>

int main() {
  const std::vector<int> lines = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
  std::vector<int> marks(2);
  std::vector<bool> taken(9);
  unsigned cell = 0;
  for (unsigned turn = 0; std::cin >> cell; turn = 1 - turn) {
    if (taken[cell]) {
      std::cout << "illegal move\n";
      return 0;
    }
    taken[cell] = true;
    marks[turn] |= 1 << (cell - 1);
    for (const int line : lines) {
      if ((marks[turn] & line) != line) continue;
      std::cout << cell << '\n';
      return 0;
    }
  }
}

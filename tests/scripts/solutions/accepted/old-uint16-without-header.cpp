// It lacks <cstdint>, which <iostream> used to include.
#include <iostream>

int main() {
  const uint16_t lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
  int marks[2] = {};
  int cell = 0;
  for (unsigned turn = 0; std::cin >> cell; turn = 1 - turn) {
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

#include <cstdio>
#include <ttt/referee.hpp>

int main() {
  ttt::Referee3x3 referee;
  for (const int cell : {1, 4, 2, 5, 3}) referee.play(cell);
  std::printf("%d %d\n", referee.verdict().cell, referee.verdict().move);
}

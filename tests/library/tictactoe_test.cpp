#include "ttt/tictactoe.h"

#include <gtest/gtest.h>

#include <climits>
#include <cstring>

#include "oracle.hpp"

namespace {

bool operator==(const TicTacToe& a, const TicTacToe& b) {
  return std::memcmp(a.board, b.board, sizeof a.board) == 0;
}

TEST(CInterface, InitEmptiesEveryCell) {
  TicTacToe game = {{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}};
  init(&game);
  EXPECT_TRUE(game == TicTacToe{});
}

TEST(CInterface, PlayTakesRowThenColumn) {
  TicTacToe game{};
  EXPECT_EQ(play(&game, -1, 0, 2), 0);
  EXPECT_TRUE(game == (TicTacToe{{{0, 0, -1}, {0, 0, 0}, {0, 0, 0}}}));
}

TEST(CInterface, RefusedMovesChangeNothing) {
  const TicTacToe before = {{{0, 0, 0}, {0, 1, 0}, {0, 0, 0}}};
  TicTacToe game = before;
  EXPECT_EQ(play(&game, 1, 1, 1), -1);
  EXPECT_EQ(play(&game, 2, 1, 1), -1);
  EXPECT_EQ(play(&game, 0, 0, 0), -1);
  for (const int outside : {INT_MIN, -1, 3, INT_MAX}) {
    EXPECT_EQ(play(&game, 1, outside, 0), -1);
    EXPECT_EQ(play(&game, 1, 0, outside), -1);
  }
  EXPECT_TRUE(game == before);
}

TEST(CInterface, WinReadsAnyBoardThatTheCallerWrote) {
  const int colours[] = {0, -1, INT_MAX};
  for (int code = 0; code < 19683; ++code) {  // 3^9 boards
    TicTacToe game{};
    Oracle oracle(3);
    for (int i = 0, digits = code; i < 9; ++i, digits /= 3) {
      game.board[i / 3][i % 3] = oracle.at(i / 3, i % 3) = colours[digits % 3];
    }
    for (const int colour : colours) {
      ASSERT_EQ(win(&game, colour), colour != 0 && oracle.hasLine(colour) ? 1 : 0) << code;
    }
  }
}

}  // namespace

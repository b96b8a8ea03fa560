#include "ttt/tic_tac_game.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <climits>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "oracle.hpp"

namespace {

using ttt::TicTacGame;

struct Move {
  int row, col, player;
};

void expectLastMoveWins(int size, const std::vector<Move>& moves, int winner) {
  TicTacGame game(size);
  for (const Move& move : moves) {
    ASSERT_EQ(game.doMove(move.row, move.col, move.player), &move == &moves.back() ? winner : 0);
  }
}

template <class Action>
std::string refusal(Action action) {
  try {
    action();
  } catch (const std::logic_error& error) {
    return error.what();
  }
  return "not refused";
}

TEST(TicTacGame, DiagonalOnThree) {
  expectLastMoveWins(3, {{0, 0, 1}, {0, 1, 2}, {1, 1, 1}, {0, 2, 2}, {2, 2, 1}}, 1);
}

TEST(TicTacGame, SecondPlayerStartsAndFillsAColumnOnFour) {
  expectLastMoveWins(
      4, {{0, 3, 2}, {0, 0, 1}, {1, 3, 2}, {1, 0, 1}, {2, 3, 2}, {2, 0, 1}, {3, 3, 2}}, 2);
}

TEST(TicTacGame, AntiDiagonalOnTwo) { expectLastMoveWins(2, {{0, 1, 1}, {0, 0, 2}, {1, 0, 1}}, 1); }

TEST(TicTacGame, AntiDiagonalOnTheLargestBoard) {
  std::vector<Move> moves(2000);
  int row = 0;
  for (Move& move : moves) {
    move = {row, 1999 - row, 2};
    ++row;
  }
  expectLastMoveWins(2000, moves, 2);
}

TEST(TicTacGame, RefusesSizesOutOfRange) {
  for (const int size : {INT_MIN, -1, 0, 2001, INT_MAX}) {
    EXPECT_EQ(refusal([&] { return TicTacGame(size); }),
              "size " + std::to_string(size) + " is outside 1..2000");
  }
}

TEST(TicTacGame, RefusedMovesNameTheValueAndChangeNothing) {
  TicTacGame game(2);
  game.doMove(0, 1, 1);
  for (const int bad : {INT_MIN, -1, 2, INT_MAX}) {
    const std::string outside = std::to_string(bad) + " is outside 0..1";
    EXPECT_EQ(refusal([&] { game.doMove(bad, 0, 1); }), "row " + outside);
    EXPECT_EQ(refusal([&] { game.doMove(0, bad, 1); }), "column " + outside);
    EXPECT_EQ(refusal([&] { game.isOccupied(bad, 0); }), "row " + outside);
  }
  for (const int bad : {INT_MIN, -1, 0, 3, INT_MAX}) {
    EXPECT_EQ(refusal([&] { game.doMove(0, 0, bad); }),
              "player " + std::to_string(bad) + " is outside 1..2");
  }
  EXPECT_EQ(refusal([&] { game.doMove(0, 1, 2); }), "cannot play (0, 1): it is occupied");

  EXPECT_EQ(game.doMove(0, 0, 1), 1);
  EXPECT_EQ(refusal([&] { game.doMove(1, 1, 2); }), "cannot play (1, 1): player 1 has won");
  EXPECT_FALSE(game.isOccupied(1, 1));
}

// NOLINTBEGIN(bugprone-use-after-move, clang-analyzer-cplusplus.Move)
TEST(TicTacGame, AMovedFromGameRefusesEveryCellUntilItIsAssigned) {
  TicTacGame first(2);
  first.doMove(0, 0, 1);
  TicTacGame second = std::move(first);
  TicTacGame third(5);
  third = std::move(second);
  EXPECT_EQ(third.doMove(0, 1, 1), 1);

  TicTacGame copy = first;
  for (TicTacGame* game : {&first, &second, &copy}) {
    EXPECT_EQ(game->size(), 0);
    EXPECT_EQ(refusal([&] { game->doMove(0, 1, 1); }), "row 0 is outside a moved-from game");
    EXPECT_EQ(refusal([&] { game->isOccupied(0, 0); }), "row 0 is outside a moved-from game");
    *game = TicTacGame(1);
    EXPECT_EQ(game->doMove(0, 0, 2), 2);
  }
}
// NOLINTEND(bugprone-use-after-move, clang-analyzer-cplusplus.Move)

// Fair games on a large board are all drawn, so one player is given a line: a row, a column or
// either diagonal as `kind` is 0 to 3, and none if it is 4.
std::vector<Move> randomGame(int size, int kind, std::mt19937& random) {
  const auto below = [&](int limit) { return std::uniform_int_distribution(0, limit - 1)(random); };
  const int line = below(size);
  const int favourite = 1 + below(2);
  std::vector<Move> moves;
  for (int row = 0; row < size; ++row) {
    for (int col = 0; col < size; ++col) {
      const bool onLine[] = {row == line, col == line, row == col, row + col == size - 1, false};
      moves.push_back({row, col, onLine[kind] ? favourite : 1 + below(2)});
    }
  }
  std::shuffle(moves.begin(), moves.end(), random);
  return moves;
}

TEST(TicTacGame, RandomGamesAgreeWithANaiveScan) {
  std::mt19937 random(14822);
  for (const int size : {1, 2, 3, 4, 5, 8, 13, 64, 128, 200}) {
    for (int round = 0; round < (size < 64 ? 500 : 5); ++round) {
      TicTacGame game(size);
      Oracle oracle(size);
      int winner = 0;
      for (const auto [row, col, player] : randomGame(size, round % 5, random)) {
        oracle.at(row, col) = player;
        winner = oracle.hasLine(player) ? player : 0;
        ASSERT_EQ(game.doMove(row, col, player), winner) << "size " << size << ", round " << round;
        if (winner != 0) break;
      }
      ASSERT_TRUE(winner != 0 || round % 5 == 4);
    }
  }
}

}  // namespace

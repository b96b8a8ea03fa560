// Takes every 3 x 3 game, and every sequence that ends at its first repeated cell, through every
// board in the library.
#include <gtest/gtest.h>

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "oracle.hpp"
#include "ttt/referee.hpp"
#include "ttt/tic_tac_game.hpp"
#include "ttt/tictactoe.h"

namespace {

using ttt::Outcome;

struct Boards {
  Oracle oracle{3};
  TicTacToe cBoard{};
  ttt::TicTacGame game{3};
  ttt::Referee referee;
  ttt::Referee3x3 referee3x3;
};

Outcome playByTheRules(Oracle& oracle, int row, int col, int player, int move) {
  if (oracle.at(row, col) != 0) return Outcome::IllegalMove;
  oracle.at(row, col) = player;
  if (oracle.hasLine(player)) return Outcome::Win;
  return move == 9 ? Outcome::Draw : Outcome::Unfinished;
}

bool cBoardAgrees(TicTacToe& board, int row, int col, int player, Outcome expected) {
  return play(&board, player, row, col) == (expected == Outcome::IllegalMove ? -1 : 0) &&
         win(&board, player) == (expected == Outcome::Win ? 1 : 0) && win(&board, 3 - player) == 0;
}

bool gameAgrees(ttt::TicTacGame& game, int row, int col, int player, Outcome expected) {
  if (expected == Outcome::IllegalMove) return game.isOccupied(row, col);
  return game.doMove(row, col, player) == (expected == Outcome::Win ? player : 0);
}

template <class Referee>
bool refereeAgrees(Referee& referee, const ttt::Verdict& expected) {
  const bool goesOn = referee.play(expected.cell);
  const ttt::Verdict got = referee.verdict();
  return goesOn == (expected.outcome == Outcome::Unfinished || expected.outcome == Outcome::Draw) &&
         std::tie(got.outcome, got.player, got.cell, got.move) ==
             std::tie(expected.outcome, expected.player, expected.cell, expected.move);
}

class Exhaustive : public testing::Test {
 protected:
  void explore(const Boards& before, const std::string& movesBefore) {
    const bool isNewPosition = openPositions.insert(before.oracle.owners()).second;
    const int move = static_cast<int>(movesBefore.size()) + 1;
    const int player = move % 2 == 1 ? 1 : 2;
    for (int cell = 1; cell <= 9 && !HasFatalFailure(); ++cell) {
      const std::string moves = movesBefore + std::to_string(cell);
      const int row = (cell - 1) / 3;
      const int col = (cell - 1) % 3;
      Boards boards = before;
      const Outcome outcome = playByTheRules(boards.oracle, row, col, player, move);
      ASSERT_TRUE(cBoardAgrees(boards.cBoard, row, col, player, outcome)) << moves;
      ASSERT_TRUE(gameAgrees(boards.game, row, col, player, outcome)) << moves;
      ASSERT_TRUE(refereeAgrees(boards.referee, {outcome, player, cell, move})) << moves;
      ASSERT_TRUE(refereeAgrees(boards.referee3x3, {outcome, player, cell, move})) << moves;

      // Throwing is slow, so it is tried once a position and not once a game.
      if (isNewPosition && outcome == Outcome::IllegalMove) {
        ASSERT_THROW(boards.game.doMove(row, col, player), std::logic_error) << moves;
      }
      if (isNewPosition) ++movesOutOfPositions[outcome];
      if (outcome == Outcome::Unfinished) {
        explore(boards, moves);
      } else if (outcome == Outcome::IllegalMove) {
        ++illegalSequences;
      } else {
        const int winner = outcome == Outcome::Win ? player : 0;
        ++gamesByWinner[winner];
        ++gamesByLength[move];
        if (finalPositions.insert(boards.oracle.owners()).second) ++finalPositionsByWinner[winner];
      }
    }
  }

  using Counts = std::map<int, int>;
  Counts gamesByWinner, gamesByLength, finalPositionsByWinner;
  std::map<Outcome, int> movesOutOfPositions;
  std::set<std::vector<int>> openPositions, finalPositions;
  int illegalSequences = 0;
};

TEST_F(Exhaustive, EveryBoardAgreesWithTheOracleAndTheKnownCounts) {
  ASSERT_NO_FATAL_FAILURE(explore(Boards(), ""));
  EXPECT_EQ(gamesByWinner, (Counts{{0, 46'080}, {1, 131'184}, {2, 77'904}}));  // 255,168 games
  EXPECT_EQ(gamesByLength,
            (Counts{{5, 1'440}, {6, 5'328}, {7, 47'952}, {8, 72'576}, {9, 127'872}}));
  EXPECT_EQ(illegalSequences, 2'103'057);
  EXPECT_EQ(openPositions.size(), 4'520U);
  EXPECT_EQ(openPositions.size() + finalPositions.size(), 5'478U);
  EXPECT_EQ(finalPositionsByWinner, (Counts{{0, 16}, {1, 626}, {2, 316}}));
  EXPECT_EQ(movesOutOfPositions[Outcome::Win], 2'782);
  EXPECT_EQ(movesOutOfPositions[Outcome::IllegalMove], 24'513);
}

}  // namespace

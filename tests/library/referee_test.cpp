#include "ttt/referee.hpp"

#include <gtest/gtest.h>

#include <climits>
#include <tuple>
#include <utility>
#include <vector>

namespace {

using ttt::Outcome;

// Returns the outcome, player, cell and move number.
template <class Referee>
auto verdictOf(Referee referee, const std::vector<int>& cells) {
  for (const int cell : cells) referee.play(cell);
  const ttt::Verdict verdict = referee.verdict();
  return std::tuple(verdict.outcome, verdict.player, verdict.cell, verdict.move);
}

template <class Referee>
class BothReferees : public testing::Test {};
using Referees = testing::Types<ttt::Referee, ttt::Referee3x3>;
TYPED_TEST_SUITE(BothReferees, Referees, );

TYPED_TEST(BothReferees, StartUnfinished) {
  EXPECT_EQ(verdictOf(TypeParam(), {}), std::tuple(Outcome::Unfinished, 0, 0, 0));
}

TYPED_TEST(BothReferees, IgnoreMovesAfterTheEnd) {
  EXPECT_EQ(verdictOf(TypeParam(), {1, 4, 2, 5, 3, 6, 3, 0}), std::tuple(Outcome::Win, 1, 3, 5));
  EXPECT_EQ(verdictOf(TypeParam(), {1, 4, 1, 5, 2, 6}), std::tuple(Outcome::IllegalMove, 1, 1, 3));
}

TYPED_TEST(BothReferees, CallATenthMoveIllegal) {
  EXPECT_EQ(verdictOf(TypeParam(), {1, 2, 3, 5, 4, 6, 8, 7, 9, 1}),
            std::tuple(Outcome::IllegalMove, 2, 1, 10));
}

TYPED_TEST(BothReferees, StopAtANumberOffTheBoard) {
  for (const int cell : {INT_MIN, -1, 0, 10, 33, INT_MAX}) {
    EXPECT_EQ(verdictOf(TypeParam(), {5, cell, 1}), std::tuple(Outcome::NotACell, 2, cell, 2));
  }
}

TEST(Referee, NumbersOtherBoardsRowByRow) {
  EXPECT_EQ(verdictOf(ttt::Referee(1), {1}), std::tuple(Outcome::Win, 1, 1, 1));
  EXPECT_EQ(verdictOf(ttt::Referee(4), {4, 1, 8, 5, 12, 9, 16}),
            std::tuple(Outcome::Win, 1, 16, 7));
  EXPECT_EQ(verdictOf(ttt::Referee(4), {17}), std::tuple(Outcome::NotACell, 1, 17, 1));
  EXPECT_THROW(ttt::Referee(0), std::logic_error);
}

TEST(Referee, CallsAFullBoardWithoutALineADraw) {
  // The rows are XXOO, OOXX, XXOO and OOXX.
  std::vector<int> cells = {1, 3, 2, 4, 7, 5, 8, 6, 9, 11, 10, 12, 15, 13, 16};
  EXPECT_EQ(verdictOf(ttt::Referee(4), cells), std::tuple(Outcome::Unfinished, 1, 16, 15));
  cells.push_back(14);
  EXPECT_EQ(verdictOf(ttt::Referee(4), cells), std::tuple(Outcome::Draw, 2, 14, 16));
}

// NOLINTBEGIN(bugprone-use-after-move, clang-analyzer-cplusplus.Move)
TEST(Referee, HasNoCellsOnceMovedFrom) {
  ttt::Referee first;
  ttt::Referee second = std::move(first);
  ttt::Referee third;
  third = std::move(second);
  EXPECT_EQ(verdictOf(third, {5, 5}), std::tuple(Outcome::IllegalMove, 2, 5, 2));
  for (ttt::Referee* referee : {&first, &second}) {
    EXPECT_EQ(referee->verdict().outcome, Outcome::Unfinished);
    EXPECT_FALSE(referee->play(1));
    EXPECT_EQ(referee->verdict().outcome, Outcome::NotACell);
  }
}
// NOLINTEND(bugprone-use-after-move, clang-analyzer-cplusplus.Move)

}  // namespace

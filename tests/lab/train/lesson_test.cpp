#include "lab/train/lesson.hpp"

#include <gtest/gtest.h>

namespace inarow::train {
namespace {

constexpr int kEven = kWinRateSteps / 2;

/// Turn i is played on point (i, 0).
SelfPlayGame game_with(const std::vector<int>& win_rates) {
  SelfPlayGame game;
  for (const int rate : win_rates) {
    const Move move{static_cast<int>(game.turns.size()), 0};
    game.turns.push_back({move, move, rate});
  }
  return game;
}

TEST(Lessons, CarryALaterResultBackToEachSide) {
  const auto lessons = lessons_of(game_with({kEven, kEven, kWinRateSteps}));
  EXPECT_EQ(lessons[2].win_rate, 1);
  EXPECT_LT(lessons[1].win_rate, 0.1);
  EXPECT_GT(lessons[0].win_rate, 0.9);
  EXPECT_LT(lessons[0].win_rate, 1 - lessons[1].win_rate);
  EXPECT_EQ(lessons[0].follow_up, (Move{2, 0}));
  EXPECT_FALSE(lessons[1].follow_up);
}

TEST(Lessons, TakeNothingFromBeyondAnExploringMove) {
  SelfPlayGame game = game_with({kEven, kWinRateSteps, 0});
  game.turns[0].played = {9, 9};
  const Lesson lesson = lessons_of(game)[0];
  EXPECT_EQ(lesson.win_rate, 0.5);
  EXPECT_FALSE(lesson.follow_up);
}

TEST(Lessons, KeepAProofThatTheNextSearchMissed) {
  EXPECT_EQ(lessons_of(game_with({kWinRateSteps, kEven}))[0].win_rate, 1);
}

TEST(Lessons, WeighWinningMovesMostAndLostPositionsNotAtAll) {
  std::vector<int> rates(10, kEven);
  rates.insert(rates.end(), {kWinRateSteps, 0});
  const auto lessons = lessons_of(game_with(rates));
  EXPECT_LT(lessons[0].value_weight, lessons[9].value_weight);
  EXPECT_LT(lessons[0].move_weight, lessons[9].move_weight);
  EXPECT_LT(lessons[9].move_weight, lessons[10].move_weight);
  EXPECT_EQ(lessons[11].move_weight, 0);
  EXPECT_GT(lessons[11].value_weight, 0);
}

}  // namespace
}  // namespace inarow::train

#include "engine/time_manager.hpp"

#include <gtest/gtest.h>

namespace inarow::engine {
namespace {

using namespace std::chrono_literals;

TEST(GameClock, AimsAtATenthOfWhatIsSpare) {
  const Limits limits = with_clock({.threads = 2}, {20s}, 199);
  EXPECT_EQ(limits.usual_time, 1850ms);
  EXPECT_EQ(limits.time, 5550ms);
  EXPECT_EQ(limits.threads, 2);
  EXPECT_EQ(with_clock({}, {20s, 1s}, 199).usual_time, 2600ms);
}

TEST(GameClock, ATighterLimitForTheMoveStays) {
  EXPECT_EQ(with_clock({.time = 2s}, {20s}, 199).time, 2s);
  EXPECT_EQ(with_clock({.time = 1s}, {20s}, 199).time, 1s);
  EXPECT_EQ(with_clock({.time = 1s}, {20s}, 199).usual_time, std::nullopt);
}

TEST(GameClock, AnIncrementIsNotSpentBeforeItIsGained) {
  EXPECT_EQ(with_clock({}, {100ms, 10s}, 199).time, 50ms);
  EXPECT_EQ(with_clock({}, {0ms, 10s}, 199).time, 1ms);
}

TEST(GameClock, LastsForAFullBoardWithADelayOnEveryMove) {
  for (const int points : {15 * 15, 20 * 20}) {
    Milliseconds left = 20s;
    for (int empty = points; empty > 0; empty -= 2) {
      left -= *with_clock({}, {left}, empty).usual_time * 3 / 4 + 2ms;
    }
    EXPECT_GT(left, 0ms) << points;
  }
}

TEST(TimeManager, MovesSoonerWhenSteadyAndLaterWhenTheScoreFalls) {
  TimeManager steady;
  for (int depth = 0; depth < 8; ++depth) EXPECT_FALSE(steady.is_time_to_move({7, 7}, 0, 1s, 0.1));
  EXPECT_TRUE(TimeManager(steady).is_time_to_move({7, 7}, 0, 1s, 0.5));
  EXPECT_FALSE(TimeManager(steady).is_time_to_move({7, 8}, 0, 1s, 1.0));
  EXPECT_FALSE(TimeManager(steady).is_time_to_move({7, 7}, -1, 1s, 1.0));
}

}  // namespace
}  // namespace inarow::engine

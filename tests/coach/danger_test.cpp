#include "coach/danger.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/random.hpp"
#include "coach/positions.hpp"
#include "support/positions.hpp"

namespace inarow::coach {
namespace {

bool wins_in_one(const Position& position) {
  return std::ranges::any_of(position.legal_points(), [&](Point point) {
    return after_move(position, point).outcome().winner == position.to_move();
  });
}

bool wins_in_two(const Position& position) {
  return std::ranges::any_of(position.legal_points(), [&](Point point) {
    const Position next = after_move(position, point);
    const auto replies = next.legal_points();
    return !replies.empty() && std::ranges::all_of(replies, [&](Point reply) {
      return wins_in_one(after_move(next, reply));
    });
  });
}

TEST(Blow, AgreesWithTryingEveryMove) {
  Random random(5);
  int threats = 0;
  for (int game = 0; game < 40; ++game) {
    const Rule rule = game % 2 == 0 ? Rule::kFreestyle : Rule::kCaro;
    Position position(RuleSet::make(rule, 5, 4, game % 4 < 2 ? 3 : 4).value());
    for (; !position.outcome().is_over();
         position.play_legal(random.pick(position.legal_points()))) {
      const auto blow = find_blow(position);
      ASSERT_EQ(blow && blow->wins_at_once, wins_in_one(position)) << game;
      if (blow && blow->wins_at_once) continue;
      ASSERT_EQ(blow.has_value(), wins_in_two(position)) << game;
      threats += blow.has_value();
    }
  }
  EXPECT_GT(threats, 10);
}

TEST(Blow, IsWorthAWarningOnlyIfAnotherMovePutsItOff) {
  const auto after = [](std::string_view moves, std::string_view move) {
    return avoidable_blow(test::after({}, moves), test::point_named({}, move));
  };
  EXPECT_FALSE(after("h8a1i8a3j8", "k8"));
  EXPECT_FALSE(after("h8a1i8a3j8", "a5").value().wins_at_once);
  EXPECT_EQ(after("h8g8i8a3j8a5k8", "a7"), (Blow{test::point_named({}, "l8"), true}));
  EXPECT_FALSE(after("h8a1i8a3j8a5k8", "a7"));
}

}  // namespace
}  // namespace inarow::coach

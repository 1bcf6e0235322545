#include "rules/symmetry.hpp"

#include <gtest/gtest.h>

#include "rules/position_key.hpp"
#include "support/positions.hpp"

namespace inarow {
namespace {

TEST(Symmetry, ComposesAndInvertsAsItsImagesDo) {
  for (const RuleSet& rules : {RuleSet(), test::rules_of(Rule::kFreestyle, 9, 6)}) {
    const Point point{1, 2};
    for (const Symmetry first : Symmetry::all(rules)) {
      const Point image = first.image(rules, point);
      EXPECT_TRUE(rules.contains(image));
      EXPECT_EQ(first.inverse().image(rules, image), point);
      for (const Symmetry second : Symmetry::all(rules)) {
        EXPECT_EQ(first.then(second).image(rules, point), second.image(rules, image));
      }
    }
  }
}

TEST(Symmetry, RotatesClockwise) {
  const RuleSet rules;
  const auto top_left = test::point_named(rules, "a15");
  EXPECT_EQ(move_name(rules, Symmetry::rotation(rules).image(rules, top_left)), "o15");
}

TEST(PositionKey, IsTheSameInEveryOrientationAndDiffersOtherwise) {
  Random random(3);
  for (int round = 0; round < 20; ++round) {
    Position position = test::random_position(RuleSet(), 9, 4, random);
    const auto key = PositionKey(position).value();
    for (const Symmetry symmetry : Symmetry::all(position.rules())) {
      EXPECT_EQ(PositionKey(symmetry.image(position)).value(), key);
    }
    position.undo();
    EXPECT_NE(PositionKey(position).value(), key);
  }
}

}  // namespace
}  // namespace inarow

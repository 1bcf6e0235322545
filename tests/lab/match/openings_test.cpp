#include "lab/match/openings.hpp"

#include <gtest/gtest.h>

#include "engine/engine.hpp"
#include "support/positions.hpp"

namespace inarow::match {
namespace {

TEST(EvenOpenings, PassTheirSearchAndRepeatForASeed) {
  match::Setup setup;
  setup.rules = RuleSet::usual(Rule::kRenju);
  const Evenness evenness{0.58, 4000};
  const auto openings = generate_even_openings(setup, 4, evenness);
  ASSERT_EQ(openings.size(), 4);
  EXPECT_EQ(generate_even_openings(setup, 1, evenness).front(), openings.front());
  for (const Opening& opening : openings) {
    Position position(setup.rules);
    for (const Move move : opening) ASSERT_TRUE(position.play(move));
    const auto analysis = engine::Engine().search(position, {.nodes = evenness.nodes});
    EXPECT_NEAR(analysis.lines.front().win_rate, 0.5, 0.08);
  }
}

TEST(EvenOpenings, AreNeverMirrorImagesAndRunOut) {
  match::Setup setup;
  setup.rules = RuleSet::tictactoe();
  setup.opening_stones = 1;
  // A corner, an edge and the centre, which all draw.
  const auto openings = generate_even_openings(setup, 9, {0.99, 2000});
  EXPECT_GE(openings.size(), 2);
  EXPECT_LE(openings.size(), 3);
}

}  // namespace
}  // namespace inarow::match

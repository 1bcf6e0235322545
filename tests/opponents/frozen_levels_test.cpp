// A level that a player has learnt to beat must stay as it is, however the engine improves.
#include <gtest/gtest.h>

#include "engine/config.hpp"
#include "opponents/opponent.hpp"
#include "support/positions.hpp"

namespace inarow::opponents {
namespace {

std::string game_against_itself(int level, const RuleSet& rules) {
  engine::Engine unused;
  Position position = test::after(rules, "h8 h9 j10");
  std::vector<Move> moves;
  while (moves.size() < 12 && !position.outcome().is_over()) {
    moves.push_back(choose_move(unused, position, {level, 5}).move);
    position.play_legal(moves.back());
  }
  return move_names(rules, moves, "");
}

TEST(FrozenLevels, PlayTheMovesThatTheyAlwaysHave) {
  struct Pinned {
    int level;
    Rule rule;
    std::string_view moves;
  };
  using enum Rule;
  const Pinned games[] = {
      {1, kFreestyle, "k11j11j8k9l8j13k8j12j14j9"},
      {2, kFreestyle, "k11j11j8k9l8j13j12m8l10l9i13m9"},
      {3, kFreestyle, "k11j11j8k9l8j13j12m8l10i13l9l7"},
      {4, kFreestyle, "i9j9j8i10h10k7k8l8k9l10l9m9"},
      {5, kFreestyle, "i9g9i7i10g10i8j8k10l10k9k7l6"},
      {6, kFreestyle, "i9g9i7i10h10g11j8k9k7l6j7l7"},
      {7, kFreestyle, "i9j9j8k7i10i11j11k12k9i7g9g8"},
      {8, kFreestyle, "i9j9j8k7i11i8h7i10h11g11f9k10"},
      {9, kFreestyle, "i9j9j8k7i11i8h7k10i10j11j12k9"},
      {7, kStandard, "i9i10g9j9j8k10h10g11f8e7h11e9"},
      {7, kRenju, "i9j9j8h10i8i10g10j7g9h11g12g11"},
      {7, kCaro, "i9g9i7i11h10g11h12h11f11g10g12g8"},
  };
  for (const auto& [level, rule, moves] : games) {
    EXPECT_EQ(game_against_itself(level, RuleSet::usual(rule)), moves) << level;
  }
  EXPECT_EQ(game_against_itself(6, test::rules_of(kFreestyle, 15, 15, 6)),
            "i9g9i7i10g10j7j8h6h10g11f11e12");
}

TEST(FrozenLevels, OpenAndChooseInSwap2WhateverTheNetworkLearns) {
  engine::Engine unused;
  const auto turn = [&](int level, std::string_view moves) {
    return move_names({}, swap2_turn(unused, test::after({}, moves), {level, 5}), "");
  };
  EXPECT_EQ(turn(1, ""), "g11h15f15");
  EXPECT_EQ(turn(9, ""), "j12i12f13");
  EXPECT_EQ(turn(4, "h8 a1 h9"), "");
  EXPECT_EQ(turn(4, "b2 h8 n3"), "j8");
  EXPECT_EQ(move_names({}, balanced_moves(unused, test::after({}, "d4"), 2, {2, 5}), ""), "f5d3");
}

}  // namespace
}  // namespace inarow::opponents

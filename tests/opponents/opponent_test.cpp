#include "opponents/opponent.hpp"

#include <gmock/gmock.h>

#include <set>

#include "opponents/baselines.hpp"
#include "support/positions.hpp"

namespace inarow::opponents {
namespace {

using Mover = std::function<Move(const Position&)>;

Mover level_mover(int level, std::uint64_t seed) {
  return [=](const Position& position) {
    engine::Engine engine(1 << 20);
    return choose_move(engine, position, {level, seed, {.nodes = 1500}}).move;
  };
}

Position game_between(const RuleSet& rules, const Mover& black, const Mover& white) {
  Position position(rules);
  while (!position.outcome().is_over()) {
    const Move move = (position.to_move() == Side::kBlack ? black : white)(position);
    if (move == kPass && !position.legal_points().empty()) throw std::logic_error("needless pass");
    if (!position.play(move)) throw std::logic_error("illegal move");
  }
  return position;
}

/// Wins of a level in `games` games on 11x11, with the colours alternating.
int wins_of_level(int level, const Mover& other, int games) {
  const RuleSet rules = test::rules_of(Rule::kFreestyle, 11, 11);
  int wins = 0;
  for (int game = 0; game < games; ++game) {
    const Mover own = level_mover(level, game);
    const Position end =
        game % 2 == 0 ? game_between(rules, own, other) : game_between(rules, other, own);
    wins += end.outcome().winner == kSides[game % 2];
  }
  return wins;
}

std::multiset<std::string> replies_of_level(int level, const Position& position, int seeds) {
  std::multiset<std::string> names;
  for (int seed = 0; seed < seeds; ++seed) {
    names.insert(move_name(position.rules(), level_mover(level, seed)(position)));
  }
  return names;
}

TEST(Levels, AllCompleteAFiveAndBlockAFour) {
  for (int level = 1; level <= 10; ++level) {
    const auto replies = [&](std::string_view moves) {
      return replies_of_level(level, test::after({}, moves), 5);
    };
    EXPECT_THAT(replies("a1 h8 b2 i8 d4 j8 e5 k8"), testing::Each("c3")) << level;
    EXPECT_THAT(replies("a1 h8 b2 i8 d4 j8 e5"), testing::Each("c3")) << level;
  }
}

TEST(Levels, FromTheThirdUpAlwaysBlockAnOpenThree) {
  const Position position = test::after({}, "f6 f7 g7 k3 i9");
  for (int level = 3; level <= 10; ++level) {
    EXPECT_THAT(replies_of_level(level, position, 10),
                testing::Each(testing::AnyOf("e5", "h8", "j10")))
        << level;
  }
}

TEST(Levels, TheFirstOverlooksAHiddenThreeMoreOftenThanAPlainOne) {
  const auto plain = replies_of_level(1, test::after({}, "g8 c3 h8 d3 i8"), 200);
  const auto hidden = replies_of_level(1, test::after({}, "f6 c3 g7 d3 i9"), 200);
  const auto plain_blocks = plain.count("f8") + plain.count("j8");
  EXPECT_LT(plain_blocks, 190U);
  EXPECT_LT(hidden.count("e5") + hidden.count("h8") + hidden.count("j10"), plain_blocks);
}

TEST(Levels, PlayWholeLegalGamesUnderEveryRuleAndLineLength) {
  int level = 0;
  for (const Rule rule : kRules) {
    for (const auto& [width, height, k] : {std::array{4, 3, 3}, {3, 7, 4}, {8, 8, 5}, {9, 8, 7}}) {
      const RuleSet rules = test::rules_of(rule, width, height, k);
      level = level % 10 + 1;
      EXPECT_NO_THROW(game_between(rules, level_mover(level, 1), level_mover(11 - level, 2)));
    }
  }
}

TEST(Levels, MoveLegallyWhenStoppedOrWhenTheOnlyBlockIsForbidden) {
  const Position position =
      test::after(RuleSet::usual(Rule::kRenju), "f8 h12 g8 h11 i9 h10 h13 a1 j10 h9");
  const Position quiet = test::after({}, "h8 i9 j8");
  engine::Engine engine(1 << 20);
  std::stop_source source;
  source.request_stop();
  for (int level = 1; level <= 10; ++level) {
    EXPECT_THAT(position.legal_points(), testing::Contains(level_mover(level, 0)(position)));
    EXPECT_THAT(quiet.legal_points(),
                testing::Contains(choose_move(engine, quiet, {level}, source.get_token()).move));
  }
}

TEST(Levels, RepeatForASeedWhateverTheEngineSearchedBefore) {
  engine::Engine used(1 << 20);
  Random random(1);
  for (int level = 1; level <= 10; ++level) {
    const Position position = test::random_position({}, 8, 3, random);
    ASSERT_FALSE(used.search(position, {.nodes = 10'000}).lines.empty());
    EXPECT_EQ(choose_move(used, position, {level, 7, {.nodes = 1500}}).move,
              level_mover(level, 7)(position));
  }
}

TEST(Levels, VaryWithTheSeed) {
  for (int level = 1; level <= 10; ++level) {
    std::set<std::vector<Move>> openings;
    for (int seed = 0; seed < 8; ++seed) {
      Position position = test::after({}, "h8");
      while (position.stone_count() < 6) position.play_legal(level_mover(level, seed)(position));
      openings.insert(position.moves());
    }
    EXPECT_GE(openings.size(), 4U) << level;
  }
}

TEST(Levels, TheFirstLiesBetweenTheBaselinesAndTheFifthAboveThem) {
  Random random(1);
  const Mover any = [&](const Position& position) { return random_move(position, random); };
  const Mover simple = [&](const Position& position) {
    return extend_and_block_move(position, random);
  };
  EXPECT_EQ(wins_of_level(1, any, 10), 10);
  EXPECT_LT(wins_of_level(1, simple, 30), 15);
  EXPECT_GT(wins_of_level(5, simple, 10), 5);
}

}  // namespace
}  // namespace inarow::opponents

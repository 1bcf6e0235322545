#include <gtest/gtest.h>

#include <set>

#include "engine/opening.hpp"
#include "support/positions.hpp"

namespace inarow::engine {
namespace {

using test::after;

constexpr RuleSet kUsualRenju = RuleSet::usual(Rule::kRenju);
constexpr std::string_view kQuietOpening = "k10 g8 j9 j11 f7";

std::string best_name(const Position& position, const Limits& limits = {.nodes = 2000}) {
  return move_name(position.rules(), Engine().search(position, limits).best());
}

TEST(Engine, OpensInTheCentre) { EXPECT_EQ(best_name(Position()), "h8"); }

TEST(Engine, TakesItsOwnFiveBeforeBlocking) {
  EXPECT_EQ(best_name(after({}, "a1 a2 b1 b2 c1 c2 d1 d2"), {.nodes = 1}), "e1");
}

TEST(Engine, BlocksAFourEvenWhenStoppedAtOnce) {
  std::stop_source stop;
  stop.request_stop();
  const auto position = after({}, "a1 h8 b1 h10 c1 o15 d1");
  EXPECT_EQ(Engine().search(position, {}, stop.get_token()).best(), (Point{4, 14}));
}

TEST(Engine, BlocksOneEndOfAnOpenFourThoughItIsLost) {
  const auto name = best_name(after({}, "e8 a1 f8 a3 g8 a15 h8"));
  EXPECT_TRUE(name == "d8" || name == "i8") << name;
}

TEST(Engine, PlaysLegallyWhenBlacksOnlyBlockIsForbidden) {
  const auto position = after(kUsualRenju, "f8 h12 g8 h11 i9 h10 h13 a1 j10 h9");
  const auto analysis = Engine().search(position, {.nodes = 2000});
  EXPECT_TRUE(position.is_legal(analysis.best()));
  EXPECT_NE(analysis.best(), kPass);
  EXPECT_EQ(analysis.verdict, Verdict::kLoss);
}

TEST(Engine, TriesAnUnlikelyFourWhoseBlockIsForbidden) {
  const RuleSet rules = test::rules_of(Rule::kRenju, 8, 8);
  const auto position = after(rules,
                              "e7g8h4b3h8f6a5f8e4b4c6g3e1g7g2c7a2d5a3c5d7a6c2c1a8b5a1a4b6e5f5d4c3d3"
                              "d6c4e2e6f7");
  const auto analysis = Engine().search(position, {.depth = 1});
  EXPECT_EQ(analysis.verdict, Verdict::kWin);
  EXPECT_EQ(move_names(rules, std::array{analysis.best()}), "d1");
}

TEST(Engine, FindsAWinThatNeedsThrees) {
  const auto position = after({}, "h11f7i10c8f10c10i8c9c7");
  EXPECT_EQ(Engine().search(position, {.nodes = 200'000}).verdict, Verdict::kWin);
}

TEST(Engine, MovesLegallyUntilAnyBoardIsFull) {
  Random random(4);
  Engine engine;
  for (const Rule rule : kRules) {
    const auto rules = test::rules_of(rule, random.between(5, 9), random.between(3, 9));
    auto position = test::random_position(rules, rules.area() / 2, 9, random);
    while (!position.outcome().is_over()) {
      const auto analysis = engine.search(position, {.nodes = 300, .lines = 2});
      Position replay = position;
      for (const Move move : analysis.lines.back().moves) ASSERT_TRUE(replay.play(move));
      ASSERT_TRUE(position.play(analysis.best()));
    }
    EXPECT_TRUE(engine.search(position, {.nodes = 1}).lines.empty());
  }
}

TEST(Engine, RepeatsItselfOnceClearedAndKeepsToItsNodes) {
  const auto position = after(kUsualRenju, kQuietOpening);
  Engine engine;
  const auto first = engine.search(position, {.nodes = 5000});
  EXPECT_LE(first.nodes, 5200);
  EXPECT_GE(engine.search(after({}, "h8"), {.nodes = 20'000}).nodes, 20'000);
  engine.clear();
  const auto second = engine.search(position, {.nodes = 5000});
  EXPECT_EQ(first.lines[0].moves, second.lines[0].moves);
  EXPECT_EQ(first.nodes, second.nodes);
}

TEST(Engine, RanksSeveralLinesAndObeysOnlyMoves) {
  const auto position = after({}, kQuietOpening);
  const auto analysis = Engine().search(position, {.depth = 3, .lines = 4});
  std::set<Move> firsts;
  for (const Line& line : analysis.lines) firsts.insert(line.moves.front());
  EXPECT_EQ(firsts.size(), 4);
  EXPECT_TRUE(std::ranges::is_sorted(analysis.lines, std::greater{}, &Line::win_rate));
  EXPECT_EQ(best_name(position, {.nodes = 500, .only_moves = {{0, 0}}}), "a15");
}

TEST(Engine, SeveralThreadsStopWhenAsked) {
  const auto position = after({}, kQuietOpening);
  std::stop_source stop;
  const auto analysis =
      Engine().search(position, {.threads = 3}, stop.get_token(), [&](const Analysis& so_far) {
        if (so_far.depth == 6) stop.request_stop();
      });
  EXPECT_GE(analysis.depth, 6);
  EXPECT_TRUE(position.is_legal(analysis.best()));
}

TEST(Opening, DistinctPointsKeepTheMoreCentralOfEachGroup) {
  const Position position = after(kUsualRenju, "h8 h9 h7 h6");
  const std::vector<Point> points = after({}, "g7 i7 g8 i8 h10 h5 f8").moves();
  EXPECT_EQ(move_names({}, distinct_points(position, points)), "g8 h10 f8");
  EXPECT_EQ(move_names({}, closest_points(position, points, 2)), "g7 i7");
}

}  // namespace
}  // namespace inarow::engine

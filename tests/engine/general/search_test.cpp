#include "engine/general/search.hpp"

#include <gmock/gmock.h>

#include "support/minimax.hpp"

namespace inarow::engine {
namespace {

using test::after;
using test::rules_of;

Analysis general_search(const Position& position, const Limits& limits) {
  return general::search(position, limits, {}, {});
}

std::string general_best(const Position& position, const Limits& limits = {.nodes = 3000}) {
  return move_name(position.rules(), general_search(position, limits).best());
}

const RuleSet kFourOnNine = rules_of(Rule::kFreestyle, 9, 9, 4);
const RuleSet kSixOnLarge = rules_of(Rule::kFreestyle, 26, 26, 6);

TEST(GeneralSearch, TakesAWinAndBlocksEvenWithNoNodes) {
  EXPECT_EQ(general_best(after(kFourOnNine, "a1 a9 b1 b9 c1 c9"), {.nodes = 0}), "d1");
  EXPECT_EQ(general_best(after(kFourOnNine, "a1 a9 b1 e5 c1"), {.nodes = 0}), "d1");
}

TEST(GeneralSearch, MakesAForkAndHeadsOneOff) {
  const std::string corner = "b1 a26 c1 z26 d1 a7 e1 m26 a2 m13 a3 z13 a4 h20 a5";
  const Position attack = after(kSixOnLarge, corner + " g1");
  const Analysis analysis = general_search(attack, {.nodes = 20'000});
  EXPECT_EQ(move_name(kSixOnLarge, analysis.best()), "a1");
  EXPECT_EQ(analysis.verdict, Verdict::kWin);
  EXPECT_EQ(analysis.lines[0].plies, 3);
  EXPECT_THAT(general_best(after(kSixOnLarge, "j9 a1 k9 a26 l9 z1 m9")),
              testing::AnyOf("i9", "n9"));
}

TEST(GeneralSearch, KnowsThatACaroLineCanBeStoppedFromItsFarEnd) {
  const Position position = after(rules_of(Rule::kCaro, 9, 9, 4), "c1 b1 d1 a9 e1");
  const auto verdict_of = [&](std::string_view name) {
    const Move move = test::point_named(position.rules(), name);
    return general_search(position, {.depth = 1, .only_moves = {move}}).lines[0].verdict;
  };
  EXPECT_EQ(verdict_of("g1"), Verdict::kUnknown);
  EXPECT_EQ(verdict_of("h1"), Verdict::kLoss);
}

TEST(GeneralSearch, AgreesWithMinimaxOnEveryMoveOfSmallEndgames) {
  Random random(1);
  for (const Rule rule : kRules) {
    for (int round = 0; round < 40; ++round) {
      const Position position = test::random_endgame(rule, 6, random);
      SCOPED_TRACE(move_names(position.rules(), position.moves()));
      const Analysis analysis =
          general_search(position, {.depth = 99, .lines = round % 2 == 0 ? 1 : 9});
      ASSERT_EQ(analysis.verdict, test::true_verdict(position));
      for (const Line& line : analysis.lines) {
        ASSERT_EQ(line.verdict, test::true_verdict(position, line.moves[0]));
        const Verdict replayed = test::replayed_verdict(position, line.moves);
        if (line.verdict != Verdict::kDraw) {
          ASSERT_EQ(replayed, line.verdict);
        }
      }
    }
  }
}

TEST(GeneralSearch, ClaimsNothingFalseWhenCutShort) {
  Random random(2);
  int claims = 0;
  for (int round = 0; round < 200; ++round) {
    const Position position = test::random_endgame(random.pick(kRules), 7, random);
    const Analysis analysis = general_search(position, {.nodes = random.below(120), .lines = 2});
    if (analysis.verdict == Verdict::kUnknown) continue;
    ++claims;
    ASSERT_EQ(analysis.verdict, test::true_verdict(position));
  }
  EXPECT_GT(claims, 20);
}

TEST(GeneralSearch, PlaysWholeGamesLegallyAndKeepsTheWinsItClaims) {
  Random random(3);
  int promises = 0;
  for (const Rule rule : kRules) {
    for (const int k : {3, 4, 6}) {
      Position position = test::random_position(rules_of(rule, 10, 9, k), 3, 4, random);
      std::optional<Side> promised;
      while (!position.outcome().is_over()) {
        const Analysis analysis = general_search(position, {.nodes = 1500});
        ASSERT_LE(analysis.nodes, 1500U);
        test::replayed_verdict(position, analysis.lines[0].moves);
        if (analysis.verdict == Verdict::kWin && !promised) promised = position.to_move();
        position.play_legal(analysis.best());
      }
      promises += promised.has_value();
      if (promised) {
        EXPECT_EQ(position.outcome().winner, promised);
      }
    }
  }
  EXPECT_GT(promises, 5);
}

TEST(GeneralSearch, KnowsTheValueOfSmallBoardsBeyondItsDepth) {
  const Analysis drawn =
      general_search(Position(rules_of(Rule::kFreestyle, 5, 5, 4)), {.lines = 2});
  EXPECT_EQ(drawn.verdict, Verdict::kDraw);
  ASSERT_EQ(drawn.lines.size(), 2U);
  EXPECT_EQ(drawn.lines[1].verdict, Verdict::kDraw);

  Position position(rules_of(Rule::kFreestyle, 6, 5, 4));
  while (!position.outcome().is_over()) {
    const Analysis analysis = general_search(position, {});
    ASSERT_EQ(analysis.verdict,
              position.to_move() == Side::kBlack ? Verdict::kWin : Verdict::kLoss);
    ASSERT_EQ(test::replayed_verdict(position, analysis.lines[0].moves), analysis.verdict);
    position.play_legal(analysis.best());
  }
}

TEST(GeneralSearch, HonoursDepthLinesAndOnlyMoves) {
  const Position position = after(kSixOnLarge, "m13 n14");
  const std::vector<Move> only{{0, 0}, {11, 12}, {25, 3}};
  std::vector<int> depths;
  const Analysis analysis =
      general::search(position, {.depth = 3, .lines = 2, .only_moves = only}, {},
                      [&](const Analysis& so_far) { depths.push_back(so_far.depth); });
  EXPECT_THAT(depths, testing::ElementsAre(1, 2, 3));
  ASSERT_EQ(analysis.lines.size(), 2U);
  EXPECT_EQ(analysis.best(), only[1]);
  EXPECT_THAT(only, testing::Contains(analysis.lines[1].moves[0]));
}

TEST(GeneralSearch, EndsOnTimeOnRequestAndWhenForced) {
  const Position position = after(kSixOnLarge, "m13 n14");
  EXPECT_TRUE(position.is_legal(general_search(position, {.time = Milliseconds{20}}).best()));
  EXPECT_TRUE(position.is_legal(general_search(position, {.usual_time = Milliseconds{5}}).best()));

  std::stop_source source;
  const auto stop = [&](const Analysis&) { source.request_stop(); };
  EXPECT_LE(general::search(position, {}, source.get_token(), stop).depth, 2);

  const Position forced = after(kSixOnLarge, "a1 m13 b1 m15 c1 p13 d1 z9 e1");
  EXPECT_EQ(general_search(forced, {.hurry_when_forced = true}).depth, 1);
}

}  // namespace
}  // namespace inarow::engine

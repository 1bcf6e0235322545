#include "opponents/opening_choice.hpp"

#include <gmock/gmock.h>

#include <set>

#include "opponents/balance.hpp"
#include "rules/opening_names.hpp"
#include "support/openings.hpp"

namespace inarow::opponents {
namespace {

using Kind = OpeningAction::Kind;
using enum OpeningRule;
using test::opening_after;

std::vector<OpeningAction> turn_of(const OpeningState& opening, std::uint64_t nodes = 6000,
                                   std::uint64_t seed = 1, int level = 10) {
  engine::Engine engine;
  return opening_turn(engine, opening, {level, seed, {.nodes = nodes}});
}

std::vector<Point> points_of(const std::vector<OpeningAction>& actions) {
  std::vector<Point> points;
  for (const OpeningAction& action : actions) {
    if (action.point != kPass) points.push_back(action.point);
  }
  return points;
}

/// Each turn must be whole: legal, by one player, and up to the other's prompt.
template <class Player>
void play_opening_out(OpeningState opening, Player player) {
  while (!opening.is_done()) {
    const Role role = opening.prompt().by;
    for (const OpeningAction& action : player(opening)) {
      ASSERT_EQ(opening.prompt().by, role);
      ASSERT_TRUE(opening.apply(action)) << opening_rule_name(opening.rule());
    }
    ASSERT_TRUE(opening.is_done() || opening.prompt().by != role);
  }
}

TEST(OpeningChoice, FinishesEveryRuleFromAnyPromptOnAnyBoard) {
  Random random(3);
  engine::Engine engine;
  for (const OpeningRule rule : kOpeningRules) {
    const int least = std::max(least_board_size(rule), 5);
    for (const RuleSet& rules :
         {RuleSet::usual(Rule::kRenju), test::rules_of(Rule::kRenju, least, least),
          test::rules_of(Rule::kCaro, 10, 13, 6)}) {
      OpeningState opening(rule, rules);
      for (int done = random.below(10); done > 0 && !opening.is_done(); --done) {
        ASSERT_TRUE(opening.apply(random.pick(opening.legal_actions())));
      }
      const Opponent opponent{random.chance(0.5) ? 10 : 1, random.next(), {.nodes = 300}};
      play_opening_out(opening,
                       [&](const auto& now) { return opening_turn(engine, now, opponent); });
      play_opening_out(opening, [&](const auto& now) { return random_opening_turn(now, random); });
    }
  }
}

TEST(OpeningChoice, IsLegalWhenStoppedAtOnce) {
  std::stop_source stopped;
  stopped.request_stop();
  engine::Engine engine;
  for (const OpeningRule rule : kOpeningRules) {
    play_opening_out(opening_after(rule, ""), [&](const OpeningState& now) {
      return opening_turn(engine, now, {10}, stopped.get_token());
    });
  }
}

TEST(OpeningChoice, RepeatsForASeedAndVariesBetweenSeeds) {
  const OpeningState start = opening_after(kSoosorv8, "");
  engine::Engine used;
  std::ignore = used.search(test::after(start.position().rules(), "h8 h9"), {.nodes = 2000});
  EXPECT_EQ(opening_turn(used, start, {10, 1, {.nodes = 3000}}), turn_of(start, 3000));
  std::set<const NamedOpening*> laid;
  for (int seed = 0; seed < 6; ++seed) {
    laid.insert(named_opening(start.position().rules(), points_of(turn_of(start, 2000, seed))));
  }
  EXPECT_GE(laid.size(), 3U);
}

TEST(OpeningChoice, TakesTheBetterColour) {
  EXPECT_EQ(turn_of(opening_after(kSwap2, "h8 a1 h9")).front().kind, Kind::kTakeBlack);
  EXPECT_EQ(turn_of(opening_after(kSwap, "a1 h8 o15")).front().kind, Kind::kTakeWhite);
  EXPECT_EQ(turn_of(opening_after(kRif, "h8 h9 i9")).front().kind, Kind::kTakeBlack);
  EXPECT_EQ(turn_of(opening_after(kRif, "h8 i9 f6")).front().kind, Kind::kTakeWhite);
}

TEST(OpeningChoice, LowLevelsKeepTheWrongOfferMoreOften) {
  const OpeningState offered = opening_after(kRif, "h8 h9 h6 white i10 g9 o1");
  const auto errors_at = [&](int level) {
    int errors = 0;
    for (int seed = 0; seed < 20; ++seed) {
      errors += move_names({}, points_of(turn_of(offered, 1000, seed, level))) != "o1";
    }
    return errors;
  };
  EXPECT_GT(errors_at(1), 0);
  EXPECT_EQ(errors_at(9), 0);
}

TEST(OpeningChoice, WeighsTheNumberOfOffers) {
  EXPECT_EQ(turn_of(opening_after(kYamaguchi, "h8 h9 j9 1"), 20'000).front().kind,
            Kind::kTakeBlack);
  EXPECT_EQ(turn_of(opening_after(kYamaguchi, "h8 h9 h6 12"), 20'000).front().kind,
            Kind::kTakeWhite);
  // After a fourth move in the corner Black has many good fifth moves, and after White's own
  // stones have come together, few.
  EXPECT_EQ(turn_of(opening_after(kSoosorv8, "h8 h9 i9 white a1")).front().number, 8);
  EXPECT_EQ(turn_of(opening_after(kSoosorv8, "h8 i9 f6 white h9")).front().number, 1);
}

TEST(OpeningChoice, OffersTenOnlyWhenAllTenAreGood) {
  const auto offers = turn_of(opening_after(kTaraguchi10, "h8 white h9 black i9 white e5"));
  EXPECT_EQ(offers.front().kind, Kind::kMakeOffers);
  EXPECT_EQ(offers.size(), 11U);
  EXPECT_EQ(turn_of(opening_after(kTaraguchi10, "h8 white i9 black f6 white h9")).front().kind,
            Kind::kTakeWhite);
}

TEST(OpeningChoice, OffersTheBestFifthMovesAndKeepsTheWorst) {
  const OpeningState four = opening_after(kRif, "h8 h9 i9 white a1");
  for (const Point offer : points_of(turn_of(four))) {
    Position position = four.position();
    position.play_legal(offer);
    EXPECT_LT(engine::Engine().search(position, {.nodes = 3000}).lines[0].win_rate, 0.1);
  }
  const OpeningState offered = opening_after(kYamaguchi, "h8 h9 h6 3 white i10 i6 o1 i7");
  EXPECT_EQ(move_names({}, points_of(turn_of(offered))), "o1");
}

TEST(OpeningChoice, AddsTwoStonesToAnEvenSwap2Opening) {
  engine::Engine engine;
  int added = 0;
  // About one opening in six is even enough.
  for (std::uint64_t seed = 1; seed <= 40 && added == 0; ++seed) {
    const Opponent opponent{10, seed, {.nodes = 12'000}};
    Position position(RuleSet::usual(Rule::kStandard));
    for (const Move move : swap2_turn(engine, position, opponent)) position.play_legal(move);
    ASSERT_EQ(position.stone_count(), 3);
    added += swap2_turn(engine, position, opponent).size() == 2;
  }
  EXPECT_GT(added, 0);
}

TEST(OpeningChoice, SpeaksSwap2EvenWhereTheRuleDoesNotFit) {
  engine::Engine engine;
  const Opponent opponent{10, 1, {.nodes = 2000}};
  const RuleSet rules = test::rules_of(Rule::kFreestyle, 9, 9, 4);
  EXPECT_EQ(swap2_turn(engine, Position(rules), opponent).size(), 3U);
  EXPECT_EQ(swap2_turn(engine, test::after(rules, "e5 a1 f6"), opponent).size(), 0U);
  EXPECT_EQ(swap2_turn(engine, test::after({}, "a1 h8 o15 h9 a15"), opponent).size(), 1U);
}

TEST(Balance, BringsAWonStartNearTheRateThatIsAskedFor) {
  const Position start = test::after(RuleSet::usual(Rule::kStandard), "h8 h9");
  engine::Engine engine;
  for (const auto& [stones, rate] : {std::pair(1, 0.5), {2, 0.5}, {1, 0.25}}) {
    Position end = start;
    for (const Move move : moves_toward(engine, start, stones, rate, {10, 1, {.nodes = 150'000}})) {
      ASSERT_TRUE(end.play(move));
    }
    ASSERT_EQ(end.stone_count(), 2 + stones);
    const double found = engine.search(end, {.nodes = 3000}).lines[0].win_rate;
    // Among so few stones, short searches of one position differ by 0.15 themselves.
    EXPECT_NEAR(stones == 1 ? 1 - found : found, rate, 0.2) << move_names(end.rules(), end.moves());
  }
}

}  // namespace
}  // namespace inarow::opponents

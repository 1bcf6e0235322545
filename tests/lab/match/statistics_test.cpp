#include "lab/match/statistics.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "base/random.hpp"
#include "lab/match/standings.hpp"

namespace inarow::match {
namespace {

double expected_score(double elo) { return 1 / (1 + std::pow(10.0, -elo / 400)); }

TEST(Tally, PairsGamesThatFinishInAnyOrder) {
  Tally tally;
  tally.add({.round = 1, .entrants = {1, 0}, .winner = Side::kWhite});
  tally.add({.round = 0, .winner = Side::kWhite});
  tally.add({.round = 2, .winner = Side::kBlack});
  tally.add({.round = 1});
  tally.add({.round = 0, .entrants = {1, 0}, .winner = Side::kBlack});
  EXPECT_EQ(tally.results(), (Results{.wins = 2, .draws = 1, .losses = 2}));
  EXPECT_EQ(tally.pairs(), (PairCounts{1, 0, 0, 1, 0}));
}

TEST(Elo, AgreesWithTheNormalApproximationInALongMatch) {
  // The mean is 0.55 and the variance 0.0725, so the score is within 0.01669 at 95%.
  const auto estimate = estimate_elo({100, 100, 400, 300, 100}).value();
  EXPECT_NEAR(expected_score(estimate.elo), 0.55, 1e-9);
  EXPECT_NEAR(expected_score(estimate.low), 0.55 - 0.01669, 3e-4);
  EXPECT_NEAR(expected_score(estimate.high), 0.55 + 0.01669, 3e-4);
}

TEST(Elo, StaysUncertainWhenEveryPairEndsAlike) {
  EXPECT_FALSE(estimate_elo({}));
  const auto even = estimate_elo({0, 0, 5, 0, 0}).value();
  EXPECT_EQ(even.elo, 0);
  EXPECT_GT(even.high, 100);
  EXPECT_NEAR(even.low, -even.high, 1e-6);
  const auto sweep = estimate_elo({0, 0, 0, 0, 10}).value();
  EXPECT_EQ(sweep.elo, INFINITY);
  EXPECT_NEAR(expected_score(sweep.low), std::exp(-1.92073 / 10), 1e-6);
  EXPECT_EQ(estimate_elo({10, 0, 0, 0, 0})->low, -INFINITY);
}

/// Each game is won by a throw of the dice, with the odds that the `elos` give.
std::vector<Standing> standings_by_chance(const std::vector<double>& elos, int games,
                                          Random& random) {
  const match::Setup setup{.entrants = std::vector<Entrant>(elos.size()), .games = games};
  Scoreboard scoreboard;
  for (const auto& [a, b] : setup.pairings()) {
    for (int game = 0; game < games; ++game) {
      const bool won = random.chance(expected_score(elos[a] - elos[b]));
      scoreboard.add({.round = game / 2, .entrants = {a, b}, .winner = kSides[won ? 0 : 1]});
    }
  }
  return standings(setup, scoreboard);
}

TEST(Standings, TheMarginHoldsTheTrueRatingNineteenTimesInTwenty) {
  const std::vector<double> elos{-200, 250, 0, -50};
  Random random(1);
  int misses = 0;
  for (int trial = 0; trial < 100; ++trial) {
    for (const Standing& standing : standings_by_chance(elos, 30, random)) {
      misses += std::abs(standing.elo - elos[standing.entrant]) > standing.margin;
    }
  }
  EXPECT_THAT(misses, testing::AllOf(testing::Gt(8), testing::Lt(32)));
}

TEST(Standings, ACleanSweepIsRatedFinitelyAndEqualScoresShareARank) {
  Random random(1);
  const auto sweep = standings_by_chance({0, 9000, 18'000}, 1000, random);
  EXPECT_EQ(sweep[0].entrant, 2);
  EXPECT_EQ(sweep[1].results, (Results{.wins = 1000, .losses = 1000}));
  EXPECT_THAT(sweep[0].elo, testing::AllOf(testing::Gt(1000), testing::Lt(2000)));
  EXPECT_NEAR(sweep[1].elo, 0, 1e-6);
  EXPECT_NEAR(sweep[2].elo, -sweep[0].elo, 1e-6);
  EXPECT_EQ(sweep[2].rank, 3);
  EXPECT_THAT(standings_by_chance({0, 0, 0}, 0, random),
              testing::Each(testing::Field(&Standing::rank, 1)));
}

TEST(SequentialTest, IsWaldsTestWhenPairsAreOnlyWonOrLost) {
  const double p = expected_score(20);
  EXPECT_NEAR(sequential_test({40, 0, 0, 0, 60}, {0, 20}).log_likelihood_ratio,
              60 * std::log(p / 0.5) + 40 * std::log((1 - p) / 0.5), 1e-6);
  EXPECT_FALSE(sequential_test({0, 0, 0, 0, 3}, {0, 20}).is_decided());
}

TEST(SequentialTest, SeldomAcceptsTheFalseHypothesis) {
  const Hypotheses hypotheses{0, 100};
  Random random(1);
  for (const double elo : {hypotheses.elo0, hypotheses.elo1}) {
    int wrong = 0;
    for (int trial = 0; trial < 200; ++trial) {
      PairCounts pairs{};
      SequentialTest test;
      while (!test.is_decided()) {
        ++pairs[2 * random.chance(expected_score(elo)) + 2 * random.chance(expected_score(elo))];
        test = sequential_test(pairs, hypotheses);
      }
      wrong += test.accepts_elo1() != (elo == hypotheses.elo1);
    }
    EXPECT_LE(wrong, 16) << elo;
  }
}

}  // namespace
}  // namespace inarow::match

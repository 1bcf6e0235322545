#include <gtest/gtest.h>

#include "lab/train/fit.hpp"
#include "lab/train/tune.hpp"
#include "support/positions.hpp"
#include "support/shell.hpp"

namespace inarow::train {
namespace {

SelfPlayJob small_job(int games) {
  return {test::rules_of(Rule::kRenju, 11, 11), plain_tables(), games, 60, 7};
}

TEST(SelfPlay, RepeatsForASeedAndSurvivesAShard) {
  const auto games = self_play(small_job(3));
  EXPECT_EQ(games, self_play(small_job(3)));
  EXPECT_EQ(read_shard(write_shard(games)).value(), games);
}

TEST(Shard, AGameThatDoesNotReplayIsDamage) {
  const SelfPlayGame twice_on_one_point{{}, {{7, 7}, {7, 7}}, {}};
  EXPECT_EQ(read_shard(write_shard({twice_on_one_point})).error(), SealError::kDamaged);
}

TEST(Shard, VersionOneStillOpens) {
  const auto games = read_shard(test::read_text(INAROW_FIXTURES "/version-1.shard")).value();
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(games[0].rules, RuleSet::usual(Rule::kRenju));
  EXPECT_FALSE(games[1].turns.empty());
}

TEST(Fit, LowersTheLossAndGivesTablesThatReadBack) {
  std::vector<Losses> epochs;
  const auto tables = fit_tables(self_play(small_job(12)), 8, 1, [&](const EpochReport& report) {
    epochs.push_back(report.training);
  });
  EXPECT_LT(epochs.back().value, epochs.front().value);
  EXPECT_LT(epochs.back().policy, epochs.front().policy);
  EXPECT_EQ(engine::eval::read_tables(write_tables(*tables)).value()->views, tables->views);
}

TEST(Duel, EqualContendersSplitEveryPair) {
  const Contender contender{plain_tables()};
  const Tally tally =
      duel({test::rules_of(Rule::kFreestyle, 11, 11), 3, 100, 1}, contender, contender);
  EXPECT_EQ(tally.wins + tally.draws + tally.losses, 6);
  EXPECT_EQ(tally.wins, tally.losses);
}

}  // namespace
}  // namespace inarow::train

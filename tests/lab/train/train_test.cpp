#include <gtest/gtest.h>

#include "engine/eval/evaluator.hpp"
#include "lab/train/trainer.hpp"
#include "lab/train/tune.hpp"
#include "support/positions.hpp"
#include "support/scratch_folder.hpp"

namespace inarow::train {
namespace {

SelfPlayJob small_job(int games) {
  return {test::rules_of(Rule::kRenju, 11, 11), engine::Config::of(plain_tables()), games, 60, 7};
}

TEST(SelfPlay, RepeatsForASeedAndSurvivesAShard) {
  const auto games = self_play(small_job(3));
  EXPECT_EQ(games, self_play(small_job(3)));
  EXPECT_EQ(read_shard(write_shard(games)).value(), games);
}

TEST(SelfPlay, DrawsTheSameOpeningLengthsUnderEveryCompiler) {
  std::vector<std::size_t> lengths;
  for (const SelfPlayGame& game : self_play(small_job(4))) lengths.push_back(game.opening.size());
  EXPECT_EQ(lengths, (std::vector<std::size_t>{4, 7, 7, 3}));
}

TEST(SelfPlay, ResumesAsIfItHadNeverStopped) {
  EXPECT_EQ(self_play(small_job(4), self_play(small_job(2))), self_play(small_job(4)));
}

TEST(Shard, AGameThatDoesNotReplayIsDamage) {
  const SelfPlayGame twice_on_one_point{{}, {{7, 7}, {7, 7}}, {}};
  EXPECT_EQ(read_shard(write_shard({twice_on_one_point})).error(), BinaryFileError::kDamaged);
}

TEST(Shard, VersionOneStillOpens) {
  const auto games = read_shard(test::read_text(INAROW_FIXTURES "/version-1.shard")).value();
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(games[0].rules, RuleSet::usual(Rule::kRenju));
  EXPECT_FALSE(games[1].turns.empty());
}

TEST(Fit, LowersTheLossAndGivesTablesThatReadBack) {
  std::vector<Losses> epochs;
  const auto note = [&](const EpochReport& report) { epochs.push_back(report.training); };
  const auto tables = fit_tables({self_play(small_job(12)), 8, 1, note});
  EXPECT_LT(epochs.back().value, epochs.front().value);
  EXPECT_LT(epochs.back().policy, epochs.front().policy);
  EXPECT_EQ(engine::eval::read_tables(write_tables(*tables)).value()->perspectives,
            tables->perspectives);
}

/// A few games over and over, so that the weights grow well clear of the rounding.
NetworkModel overtrained(const Games& games, std::vector<Losses>& epochs) {
  Random random(4);
  NetworkModel network(random);
  Model idle_tables;
  Trainer trainer(idle_tables, &network);
  for (int epoch = 0; epoch < 15; ++epoch) {
    for (const SelfPlayGame& game : games) trainer.study(game, true);
    network.step(trainer.network_gradients, 1);
    epochs.push_back(std::exchange(trainer.losses, {}).means());
  }
  return network;
}

TEST(Fit, TheNetworkLearnsAndPlaysAsItWasTrained) {
  namespace five = engine::five;
  const Games games = self_play(small_job(3));
  std::vector<Losses> epochs;
  NetworkModel model = overtrained(games, epochs);
  EXPECT_LT(epochs.back().value, epochs.front().value);
  EXPECT_LT(epochs.back().policy, epochs.front().policy - 0.5);

  const auto network = engine::eval::read_network(write_network(*model.rounded())).value();
  Random random(5);
  for (int stones = 4; stones < 16; stones += 2) {
    const five::Board board(test::random_position(games[0].rules, stones, 3, random));
    five::SquareList moves;
    const five::Pressure pressure = five::find_moves(board, moves);
    engine::eval::Evaluator played(board, network->tables, network.get(), 0);
    played.start();
    std::vector<int> scores(moves.size());
    played.score_moves(0, pressure, moves, scores.data());
    NetworkGradients unused = model.zero_gradients();
    NetworkPass trained(model, unused);
    trained.field.start_game(board);
    trained.forward();
    std::vector<float> real_scores(moves.size());
    trained.score_moves(pressure, moves, real_scores.data());
    constexpr double kScale = engine::eval::kValueScale;
    EXPECT_NEAR(played.value(0) / kScale, trained.output(engine::eval::kValue), 0.05);
    for (const auto way : {engine::eval::kSwingUp, engine::eval::kSwingDown}) {
      EXPECT_NEAR(played.swing(0, way) / kScale, trained.output(way), 0.05);
    }
    const auto [least, most] = std::ranges::minmax(real_scores);
    for (int i = 0; i < moves.size(); ++i) {
      EXPECT_NEAR(scores[i] / double{engine::eval::kPolicyScale}, real_scores[i],
                  0.04 * (most - least));
    }
  }
}

TEST(Fit, TwoThreadsRepeatExactlyAndLearnAsOneDoes) {
  const Games games = self_play(small_job(24));
  Losses last;
  const auto fit = [&](int threads) {
    return write_network(*fit_network(
        {games, 2, 1, [&](const EpochReport& report) { last = report.training; }, threads}));
  };
  fit(1);
  const Losses alone = last;
  EXPECT_TRUE(fit(2) == fit(2));
  EXPECT_EQ(last.positions, alone.positions);
  EXPECT_NEAR(last.value, alone.value, 1e-4);
  EXPECT_NEAR(last.policy, alone.policy, 1e-4);
}

TEST(Refit, ChangesNothingWithoutGames) {
  const auto start = engine::eval::built_in_network();
  const auto same = refit_network({{}, 1, 1, [](const EpochReport&) {}}, *start);
  EXPECT_TRUE(write_network(*same) == write_network(*start));
}

TEST(Refit, StartsAheadOfAFreshNetworkAndGoesOnLearning) {
  using engine::eval::Network;
  const Games games = self_play(small_job(6));
  std::vector<Losses> epochs;
  const auto note = [&](const EpochReport& report) { epochs.push_back(report.training); };
  const auto start = std::make_unique<Network>(*engine::eval::built_in_network());
  start->rules = Network::rule_bit(Rule::kFreestyle);
  const auto fresh = fit_network({games, 1, 1, note});
  const auto further = refit_network({games, 12, 1, note}, *start);
  ASSERT_EQ(epochs.size(), 13);
  EXPECT_LT(epochs[1].policy, epochs[0].policy - 0.5);
  // An epoch of so few games is one step, which by itself may overshoot.
  EXPECT_LT(epochs.back().policy, epochs[1].policy - 0.02);
  EXPECT_EQ(fresh->rules, Network::rule_bit(Rule::kRenju));
  EXPECT_EQ(further->rules, start->rules | fresh->rules);
}

TEST(Duel, EqualContendersSplitEveryPair) {
  const Contender contender{plain_tables()};
  const Tally tally =
      duel({test::rules_of(Rule::kFreestyle, 11, 11), 3, 100, 1}, contender, contender);
  EXPECT_EQ(tally.wins + tally.draws + tally.losses, 6);
  EXPECT_EQ(tally.wins, tally.losses);
  EXPECT_EQ(tally.pairs, (std::array{0, 0, 3, 0, 0}));
}

TEST(Duel, PlaysTheGivenOpenings) {
  // Black has an open three, so even a far weaker contender wins with it.
  const std::vector<Move> won{{5, 5}, {0, 0}, {6, 5}, {0, 10}, {4, 5}, {10, 0}};
  const Tally tally = duel({test::rules_of(Rule::kFreestyle, 11, 11), 4, 500, 1, {won}},
                           engine::Config::strongest(), {plain_tables()});
  EXPECT_EQ(tally.pairs, (std::array{0, 0, 4, 0, 0}));
  EXPECT_EQ(tally.draws, 0);
}

TEST(Tune, ASideIsNotBlamedForItsExploringMove) {
  const auto turn = [](bool explores, double win_rate) {
    return Turn{{0, explores ? 1 : 0}, {0, 0}, static_cast<int>(win_rate * kWinRateSteps)};
  };
  // Black rises to 0.75, explores down to 0.25, and then loses.
  SelfPlayGame game{
      {},
      {},
      {turn(false, 0.5), turn(false, 0.5), turn(true, 0.75), turn(false, 0.75), turn(false, 0)}};
  EXPECT_DOUBLE_EQ(blacks_gain(game), 0);
  game.turns[2].played = game.turns[2].best;
  EXPECT_DOUBLE_EQ(blacks_gain(game), -0.5);
  game.opening.push_back({7, 7});
  EXPECT_DOUBLE_EQ(blacks_gain(game), 0.5);
}

TEST(Tune, MovesTheMarginsAndKeepsItsGames) {
  const SelfPlayJob job = small_job(20);
  const Tuned tuned = tune(job);
  EXPECT_EQ(read_shard(write_shard(tuned.games)).value().size(), 20);
  EXPECT_TRUE(std::ranges::any_of(engine::search::kParameters, [&](const auto& parameter) {
    return tuned.tuning.*parameter.field != job.config.tuning.*parameter.field;
  }));
}

}  // namespace
}  // namespace inarow::train

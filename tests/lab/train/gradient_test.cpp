#include <gtest/gtest.h>

#include <numeric>

#include "lab/train/trainer.hpp"
#include "support/positions.hpp"

// The backward passes, against finite differences of the forward ones.
namespace inarow::train {
namespace {

namespace eval = engine::eval;
namespace five = engine::five;

/// Nudges the weights with the steepest gradients, and a random few of the others that have any.
template <class Loss>
void expect_slopes(std::span<float> weights, std::span<const float> gradients, float nudge,
                   Loss loss) {
  constexpr std::size_t kEach = 6;
  std::vector<int> places;
  for (int i = 0; i < std::ssize(gradients); ++i) {
    if (gradients[i] != 0) places.push_back(i);
  }
  ASSERT_FALSE(places.empty());
  Random(1).shuffle(places);
  std::vector<int> steepest(std::min(kEach, places.size()));
  std::ranges::partial_sort_copy(
      places, steepest, std::greater{}, [&](int i) { return std::abs(gradients[i]); },
      [&](int i) { return std::abs(gradients[i]); });
  places.resize(steepest.size());
  places.insert(places.end(), steepest.begin(), steepest.end());
  // A long nudge may cross the corner of a clipped number, and a short one may drown in rounding.
  // A right gradient agrees with one of them, and a wrong one with none.
  double error = 0;
  double size = 0;
  for (const int i : places) {
    const float kept = weights[i];
    double least = HUGE_VAL;
    for (const float length : {nudge, nudge / 3, nudge / 9}) {
      weights[i] = kept + length;
      const double above = loss();
      weights[i] = kept - length;
      least = std::min(least, std::abs((above - loss()) / (2 * length) - gradients[i]));
    }
    weights[i] = kept;
    error += least;
    size += std::abs(gradients[i]);
  }
  EXPECT_LT(error, 0.02 * size);
}

SelfPlayGame short_game(Rule rule) {
  SelfPlayGame game = self_play(
      {test::rules_of(rule, 11, 11), engine::Config::of(eval::built_in_tables()), 1, 200, 3})[0];
  game.turns.resize(std::min<std::size_t>(game.turns.size(), 10));
  return game;
}

/// A random weighted sum of every output and move score along a game.
double weighted_outputs(const NetworkModel& model, const SelfPlayGame& game,
                        NetworkGradients& gradients) {
  Random random(2);
  const auto weight = [&] { return static_cast<float>(random.unit() - 0.5); };
  five::Board board{Position(game.rules)};
  for (const Move move : game.opening) board.play(five::square_of(move));
  NetworkPass pass(model, gradients);
  pass.field.start_game(board);
  double sum = 0;
  for (const Turn& turn : game.turns) {
    pass.forward();
    for (const auto output : {eval::kValue, eval::kSwingUp, eval::kSwingDown}) {
      const float factor = weight();
      sum += factor * pass.output(output);
      pass.backward_output(output, factor);
    }
    five::SquareList moves;
    const five::Pressure pressure = five::find_moves(board, moves);
    moves.keep_if([&](five::Square move) { return moves.size() < 9 || move % 9 == 0; });
    std::vector<float> scores(moves.size());
    std::vector<float> factors(moves.size());
    std::ranges::generate(factors, weight);
    pass.score_moves(pressure, moves, scores.data());
    sum += std::inner_product(scores.begin(), scores.end(), factors.begin(), 0.0);
    pass.backward_moves(moves, factors.data());
    pass.backward();
    board.play(five::square_of(turn.played));
    pass.field.follow();
  }
  pass.field.finish_game();
  return sum;
}

TEST(Gradients, OfEveryPartOfTheNetworkMatchFiniteDifferences) {
  constexpr float kNudge = 1e-3F;
  const SelfPlayGame game = short_game(Rule::kRenju);
  Random random(1);
  NetworkModel model(random);
  // A weight of exactly zero may sit on a corner, where there is no slope to compare with.
  for (const auto weights : {model.rows.weights(), model.neighbours.weights(), model.heads()}) {
    for (float& weight : weights) weight += static_cast<float>(0.1 * (random.unit() - 0.5));
  }
  NetworkGradients gradients = model.zero_gradients();
  NetworkGradients unused = gradients;
  weighted_outputs(model, game, gradients);
  const auto loss = [&] { return weighted_outputs(model, game, unused); };
  expect_slopes(model.rows.weights(), gradients.rows, kNudge, loss);
  expect_slopes(model.gates.weights(), gradients.gates, kNudge, loss);
  constexpr int kKnights = NeighbourModel::kKnightsStart;
  const std::span for_neighbours(gradients.neighbours);
  expect_slopes(model.neighbours.weights(), for_neighbours.first(kKnights), 10 * kNudge, loss);
  expect_slopes(model.neighbours.weights().subspan(kKnights), for_neighbours.subspan(kKnights),
                kNudge, loss);
  using namespace head;
  for (const Section part :
       {kOutlookLayer, kOutlookBiases, kFirstLayer, kSecondLayer, kSecondBiases, kOutputWeights,
        kQueryLayer, kQueryBiases, kCommonBias, kMoverBiases, kOpponentBiases, kBonuses}) {
    SCOPED_TRACE(part.start);
    const int start = NetworkModel::offset(eval::Perspective::kRenjuWhite) + part.start;
    expect_slopes(model.heads().subspan(start, part.size),
                  std::span(gradients.heads).subspan(start, part.size), kNudge, loss);
  }
}

TEST(Gradients, OfTheTablesMatchFiniteDifferencesOfTheReportedLosses) {
  const SelfPlayGame game = short_game(Rule::kFreestyle);
  Model tables(*eval::built_in_tables());
  Trainer trainer(tables, nullptr);
  trainer.study(game, true);
  const auto loss = [&] {
    trainer.losses = {};
    trainer.study(game, false);
    return trainer.losses.value + trainer.losses.policy;
  };
  for (const eval::Section part :
       {eval::kMoverCodes, eval::kOpponentCodes, eval::kSummaries, eval::kBuilds, eval::kBlocks,
        eval::kThreatPairs, eval::kNearLast, eval::kNearPrevious, eval::kEdges}) {
    SCOPED_TRACE(part.start);
    expect_slopes(tables.weights().subspan(part.start, part.size),
                  std::span(trainer.table_gradients).subspan(part.start, part.size), 1e-3F, loss);
  }
}

}  // namespace
}  // namespace inarow::train

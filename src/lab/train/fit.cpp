#include "lab/train/fit.hpp"

#include "lab/train/pupil.hpp"

namespace inarow::train {
namespace {

constexpr int kGamesPerTableStep = 96;
constexpr int kGamesPerNetworkStep = 16;
constexpr int kWarmUpGames = 1000;
constexpr int kHeldOutEvery = 20;

/// Trains the network too, unless it is null.
SharedTables run_epochs(const FitJob& job, NetworkModel* network) {
  std::vector<const SelfPlayGame*> training;
  std::vector<const SelfPlayGame*> held_out;
  for (std::size_t i = 0; i < job.games.size(); ++i) {
    ((i + 1) % kHeldOutEvery == 0 ? held_out : training).push_back(&job.games[i]);
  }
  Model tables;
  Pupil pupil(tables, network);
  Random random(job.seed);
  const auto count = static_cast<double>(training.size());
  double studied = 0;
  for (int epoch = 1; epoch <= job.epochs; ++epoch) {
    random.shuffle(training);
    for (std::size_t i = 1; i <= training.size(); ++i, ++studied) {
      pupil.study(*training[i - 1], true);
      const auto pace = static_cast<float>(1 - studied / (count * job.epochs));
      const bool last = i == training.size();
      if (i % kGamesPerTableStep == 0 || last) {
        tables.step(pace, static_cast<float>(kGamesPerTableStep / count));
      }
      if (network != nullptr && (i % kGamesPerNetworkStep == 0 || last)) {
        network->step(pace * static_cast<float>(std::min(1.0, (studied + 1) / kWarmUpGames)));
      }
    }
    const Losses trained = pupil.take_losses();
    for (const SelfPlayGame* game : held_out) pupil.study(*game, false);
    job.progress({epoch, trained, pupil.take_losses()});
  }
  tables.step(0, 0);
  return tables.rounded();
}

}  // namespace

SharedTables fit_tables(const FitJob& job) { return run_epochs(job, nullptr); }

std::shared_ptr<const engine::eval::Network> fit_network(const FitJob& job) {
  Random random(~job.seed);
  NetworkModel model(random);
  const SharedTables tables = run_epochs(job, &model);
  const auto network = model.rounded();
  network->tables = *tables;
  for (const SelfPlayGame& game : job.games) {
    network->rules |= engine::eval::Network::rule_bit(game.rules.rule());
  }
  return network;
}

}  // namespace inarow::train

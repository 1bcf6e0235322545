#include "lab/train/fit.hpp"

#include "lab/train/trainer.hpp"

namespace inarow::train {
namespace {

constexpr int kGamesPerTableStep = 96;
constexpr int kGamesPerNetworkStep = 12;
constexpr int kWarmUpGames = 1000;
constexpr int kHeldOutEvery = 20;
/// Smaller steps than a fresh start takes, so that less is forgotten.
constexpr double kRefitRate = 0.25;

/// Trains the network too, unless it is null.
SharedTables run_epochs(const FitJob& job, Model tables, NetworkModel* network, double first_rate) {
  std::vector<const SelfPlayGame*> training;
  std::vector<const SelfPlayGame*> held_out;
  for (std::size_t i = 0; i < job.games.size(); ++i) {
    ((i + 1) % kHeldOutEvery == 0 ? held_out : training).push_back(&job.games[i]);
  }
  Trainer trainer(tables, network);
  Random random(job.seed);
  const auto count = static_cast<double>(training.size());
  double studied = 0;
  for (int epoch = 1; epoch <= job.epochs; ++epoch) {
    random.shuffle(training);
    for (std::size_t i = 1; i <= training.size(); ++i, ++studied) {
      trainer.study(*training[i - 1], true);
      const auto learning_rate =
          static_cast<float>(first_rate * (1 - studied / (count * job.epochs)));
      const bool last = i == training.size();
      if (i % kGamesPerTableStep == 0 || last) {
        tables.step(learning_rate, static_cast<float>(kGamesPerTableStep / count));
      }
      if (network != nullptr && (i % kGamesPerNetworkStep == 0 || last)) {
        network->step(learning_rate *
                      static_cast<float>(std::min(1.0, (studied + 1) / kWarmUpGames)));
      }
    }
    const Losses trained = trainer.take_losses();
    for (const SelfPlayGame* game : held_out) trainer.study(*game, false);
    job.progress({epoch, trained, trainer.take_losses()});
  }
  tables.step(0, 0);
  return tables.rounded();
}

std::shared_ptr<engine::eval::Network> train_network(const FitJob& job, Model tables,
                                                     NetworkModel model, double first_rate) {
  const SharedTables fitted = run_epochs(job, std::move(tables), &model, first_rate);
  auto network = model.rounded();
  network->tables = *fitted;
  for (const SelfPlayGame& game : job.games) {
    network->rules |= engine::eval::Network::rule_bit(game.rules.rule());
  }
  return network;
}

}  // namespace

SharedTables fit_tables(const FitJob& job) { return run_epochs(job, {}, nullptr, 1); }

std::shared_ptr<const engine::eval::Network> fit_network(const FitJob& job) {
  Random random(~job.seed);
  return train_network(job, {}, NetworkModel(random), 1);
}

std::shared_ptr<const engine::eval::Network> refit_network(const FitJob& job,
                                                           const engine::eval::Network& start) {
  const auto network = train_network(job, Model(start.tables), NetworkModel(start), kRefitRate);
  network->rules |= start.rules;
  return network;
}

}  // namespace inarow::train

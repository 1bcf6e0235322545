#include "lab/train/fit.hpp"

#include <deque>
#include <thread>

#include "lab/train/trainer.hpp"

namespace inarow::train {
namespace {

constexpr int kGamesPerTableStep = 96;
constexpr std::size_t kGamesPerNetworkStep = 32;
constexpr int kWarmUpGames = 1000;
constexpr int kHeldOutEvery = 20;

using Batch = std::span<const SelfPlayGame* const>;

/// Shares each batch between threads. Which thread gets which game, and the order in which their
/// sums are added, depend on the games alone, so a run repeats exactly.
class ParallelTrainer {
 public:
  ParallelTrainer(Model& tables, NetworkModel* network, int threads)
      : tables_(tables), network_(network) {
    for (int i = 0; i < threads; ++i) trainers_.emplace_back(tables, network);
  }

  void study(Batch batch, bool learning) {
    const auto shares = share_out(batch);
    const auto work = [&](std::size_t i) {
      for (const SelfPlayGame* game : shares[i]) trainers_[i].study(*game, learning);
    };
    std::vector<std::jthread> helpers;
    for (std::size_t i = 1; i < trainers_.size(); ++i) helpers.emplace_back(work, i);
    work(0);
  }

  void step_tables(double learning_rate, double share) {
    auto& gradients = trainers_[0].table_gradients;
    for (std::size_t i = 1; i < trainers_.size(); ++i)
      pour(trainers_[i].table_gradients, gradients);
    tables_.step(gradients, static_cast<float>(learning_rate), static_cast<float>(share));
  }

  void step_network(double learning_rate) {
    if (network_ == nullptr) return;
    for (std::size_t i = 1; i < trainers_.size(); ++i)
      trainers_[0].take_network_gradients(trainers_[i]);
    network_->step(trainers_[0].network_gradients, static_cast<float>(learning_rate));
  }

  /// The means since the last call.
  Losses take_losses() {
    for (std::size_t i = 1; i < trainers_.size(); ++i) trainers_[0].take_losses(trainers_[i]);
    return std::exchange(trainers_[0].losses, {}).means();
  }

 private:
  /// The longest games first, each to the thread with the fewest turns so far.
  [[nodiscard]] std::vector<std::vector<const SelfPlayGame*>> share_out(Batch batch) const {
    std::vector games(batch.begin(), batch.end());
    std::ranges::stable_sort(games, std::greater{},
                             [](const auto* game) { return game->turns.size(); });
    std::vector<std::vector<const SelfPlayGame*>> shares(trainers_.size());
    std::vector<std::size_t> turns(trainers_.size());
    for (const SelfPlayGame* game : games) {
      const auto idlest = std::ranges::min_element(turns);
      *idlest += game->turns.size();
      shares[idlest - turns.begin()].push_back(game);
    }
    return shares;
  }

  Model& tables_;
  NetworkModel* network_;
  std::deque<Trainer> trainers_;
};

/// Trains the network too, unless it is null.
SharedTables run_epochs(const FitJob& job, Model tables, NetworkModel* network, double first_rate) {
  std::vector<const SelfPlayGame*> training;
  std::vector<const SelfPlayGame*> held_out;
  for (std::size_t i = 0; i < job.games.size(); ++i) {
    ((i + 1) % kHeldOutEvery == 0 ? held_out : training).push_back(&job.games[i]);
  }
  ParallelTrainer trainer(tables, network, std::clamp<int>(job.threads, 1, kGamesPerNetworkStep));
  Random random(job.seed);
  const auto count = static_cast<double>(training.size());
  double studied = 0;
  for (int epoch = 1; epoch <= job.epochs; ++epoch) {
    random.shuffle(training);
    for (std::size_t done = 0; done < training.size();) {
      const std::size_t size = std::min(kGamesPerNetworkStep, training.size() - done);
      trainer.study(Batch(training).subspan(done, size), true);
      done += size;
      studied += static_cast<double>(size);
      const double rate = first_rate * (1 - (studied - 1) / (count * job.epochs));
      if (done % kGamesPerTableStep == 0 || done == training.size()) {
        trainer.step_tables(rate, kGamesPerTableStep / count);
      }
      trainer.step_network(rate * std::min(1.0, studied / kWarmUpGames));
    }
    const Losses trained = trainer.take_losses();
    trainer.study(held_out, false);
    job.progress({epoch, trained, trainer.take_losses()});
  }
  trainer.step_tables(0, 0);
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
  const auto network = train_network(job, Model(start.tables), NetworkModel(start), job.refit_rate);
  network->rules |= start.rules;
  return network;
}

}  // namespace inarow::train

#pragma once

#include "lab/train/self_play.hpp"

namespace inarow::train {

/// Mean cross-entropies, in nats.
struct Losses {
  double value = 0;
  double policy = 0;
  /// The share of positions in which the top-scored move is the one that the search chose.
  double agreement = 0;
  int positions = 0;
};

struct EpochReport {
  int epoch;
  Losses training;
  /// On one game in twenty, which is never trained on.
  Losses held_out;
};

struct FitJob {
  std::span<const SelfPlayGame> games;
  int epochs;
  std::uint64_t seed;
  std::function<void(const EpochReport&)> progress;
  /// The result depends on it, but not on the machine's cores or load.
  int threads = 1;
  /// For refit_network: its steps as a share of a fresh start's. Smaller ones forget less.
  double refit_rate = 0.25;
};

/// Fits fresh tables for every rule to the games: the value to the searches' win rates by logistic
/// regression, and the move scores to their choices by a softmax.
[[nodiscard]] SharedTables fit_tables(const FitJob& job);
/// Likewise, a fresh network together with its tables. It plays the rules that the games have.
[[nodiscard]] std::shared_ptr<const engine::eval::Network> fit_network(const FitJob& job);
/// Trains `start` further, so that it keeps what earlier games taught it, and its rules.
[[nodiscard]] std::shared_ptr<const engine::eval::Network> refit_network(
    const FitJob& job, const engine::eval::Network& start);

}  // namespace inarow::train

#pragma once

#include <vector>

#include "lab/train/self_play.hpp"

namespace inarow::train {

/// The tables while they are being fitted, in log-odds.
///
/// Most weights are too rare to learn alone, so each is a sum of factors: one of its own, and
/// others that it shares with similar weights, such as all codes with an open three and a two.
/// Each factor exists once for every perspective and once more for all perspectives together.
class Model {
 public:
  Model();
  /// Learns only its difference from `start`.
  explicit Model(const engine::eval::Tables& start);

  [[nodiscard]] const float* weights(engine::eval::Perspective perspective) const {
    return &weights_[offset(perspective)];
  }
  /// Every perspective's, until the next step. Gradients are laid out like them.
  [[nodiscard]] std::span<float> weights() { return weights_; }
  [[nodiscard]] static int offset(engine::eval::Perspective perspective) {
    return static_cast<int>(perspective) * engine::eval::kWeightCount;
  }

  /// One Adam step, which clears the gradients. `learning_rate` is a share of the full rates, and
  /// `share` is the part of all the data that the gradients cover.
  void step(std::vector<float>& gradients, float learning_rate, float share);

  [[nodiscard]] SharedTables rounded() const;

 private:
  struct Factor {
    float rate;
    /// Pull towards zero: one over the variance expected of it.
    float stiffness;
    float value = 0;
    float gradient = 0;
    float momentum = 0;
    float energy = 0;
  };

  void sum_factors(bool only_seen);

  /// The shared ones, then each perspective's.
  std::vector<Factor> factors_;
  int factors_per_perspective_ = 0;
  /// For each weight of a perspective.
  std::vector<std::vector<int>> factors_of_;
  std::vector<float> start_;
  std::vector<float> weights_;
  std::vector<bool> seen_;
  int steps_ = 0;
};

}  // namespace inarow::train

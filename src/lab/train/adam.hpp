#pragma once

#include <cmath>
#include <vector>

#include "base/random.hpp"
#include "lab/train/real_numbers.hpp"

namespace inarow::train {

/// Numbers that learn by Adam with decoupled weight decay.
class AdamWeights {
 public:
  struct Hyperparameters {
    float rate;
    float decay;

    bool operator==(const Hyperparameters&) const = default;
  };

  explicit AdamWeights(int count)
      : values(count), gradients(count), momenta_(count), energies_(count) {}

  void randomise(int first, int count, float spread, Random& random) {
    for (int i = first; i < first + count; ++i) {
      values[i] = spread * std::sqrt(12.0F) * static_cast<float>(random.unit() - 0.5);
    }
  }

  /// Moves a run of the values against their gradients, and clears those.
  void step(int first, int count, Hyperparameters hyperparameters, float learning_rate) {
    constexpr float kMomentumDecay = 0.9F;
    constexpr float kEnergyDecay = 0.995F;
    // Large beside one sample's gradient, so that rare weights take small steps.
    constexpr float kDamping = 0.02F;
    // Keeps idle weights out of the subnormal range, where arithmetic is very slow.
    constexpr float kTrickle = 1e-12F;
    const float rate = hyperparameters.rate * learning_rate;
#pragma omp simd
    for (int i = first; i < first + count; ++i) {
      const float gradient = std::exchange(gradients[i], 0.0F) + kTrickle;
      momenta_[i] += (1 - kMomentumDecay) * (gradient - momenta_[i]);
      energies_[i] += (1 - kEnergyDecay) * (gradient * gradient - energies_[i]);
      values[i] -= rate * (momenta_[i] / (std::sqrt(energies_[i]) + kDamping) +
                           hyperparameters.decay * values[i]);
    }
  }

  std::vector<float> values;
  std::vector<float> gradients;

 private:
  std::vector<float> momenta_;
  std::vector<float> energies_;
};

}  // namespace inarow::train

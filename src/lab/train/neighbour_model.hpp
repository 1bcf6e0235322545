#pragma once

#include <span>

#include "engine/eval/network.hpp"
#include "lab/train/adam.hpp"

namespace inarow::train {

/// The network's Neighbours while they are being trained: the cells of the rays, and then the
/// knights, each with the mover's channels first.
class NeighbourModel {
 public:
  static constexpr int kKnightsStart = engine::eval::kRayCellCount * engine::eval::kWidth;
  static constexpr int kSize = kKnightsStart + engine::eval::kWidth;

  /// Learns only its difference from `start`.
  explicit NeighbourModel(const engine::eval::Neighbours& start = {});

  /// Until the next step. Gradients are laid out like them.
  [[nodiscard]] std::span<float> weights() { return weights_; }
  [[nodiscard]] const float* weights_from(int place) const { return &weights_[place]; }
  /// Clears the gradients.
  void step(std::vector<float>& gradients, float learning_rate);

  [[nodiscard]] engine::eval::Neighbours rounded() const;

 private:
  std::vector<float> start_ = std::vector<float>(kSize);
  std::vector<float> weights_;
  AdamWeights changes_{kSize};
};

}  // namespace inarow::train

#pragma once

#include "engine/eval/network.hpp"
#include "lab/train/adam.hpp"

namespace inarow::train {

/// A Row as real numbers: Black's channels, then White's.
struct alignas(64) RealRow : std::array<float, engine::eval::kWidth> {};

/// A row for each window, while it is being trained.
///
/// Mirror images share their channels, and White's are Black's of the recoloured window. Most
/// windows are too rare to learn alone, so the channels are a sum of factors: the window's own, its
/// two patterns', and one for each side's view of it up to the first enemy stone.
class RowModel {
 public:
  /// With `quiet_when_empty`, windows without stones never rise above zero. Untouched points then
  /// have no features, and the value does not depend on the board's size.
  RowModel(bool quiet_when_empty, Random& random);
  RowModel(bool quiet_when_empty, const engine::eval::RowTable& start);

  /// The sums of the factors, until the next step. Gradients are laid out like them.
  [[nodiscard]] std::span<float> weights() { return weights_; }
  [[nodiscard]] std::size_t size() const { return weights_.size(); }

  void add_row(int window, RealRow& sum) const {
    for (int side = 0; side < 2; ++side) {
      add_scaled(&sum[side * kChannels], &weights_[half_of_[window][side] * kChannels], 1,
                 kChannels);
    }
  }
  void add_gradient(int window, const RealRow& gradient, std::vector<float>& gradients) const {
    for (int side = 0; side < 2; ++side) {
      add_scaled(&gradients[half_of_[window][side] * kChannels], &gradient[side * kChannels], 1,
                 kChannels);
    }
  }
  /// Clears the gradients.
  void step(std::vector<float>& gradients, float learning_rate);

  void round_into(engine::eval::RowTable& rows) const;

 private:
  static constexpr int kChannels = engine::eval::kChannels;
  using Channels = std::array<float, kChannels>;
  struct Half {
    std::array<int, 4> factors;
    float ceiling;
  };

  explicit RowModel(bool quiet_when_empty);

  void pass_gradient_to_factors(int half, Channels gradient, std::vector<bool>& moved);
  void sum_factors();

  /// By window and side.
  std::vector<std::array<std::uint16_t, 2>> half_of_;
  std::vector<Half> halves_;
  /// By half.
  std::vector<Channels> start_;
  std::vector<float> weights_;
  std::vector<AdamWeights::Hyperparameters> hyperparameters_;
  AdamWeights factors_{0};
};

}  // namespace inarow::train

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
  RowModel(bool quiet_when_empty, const std::vector<engine::eval::Row>& start);

  void add_row(int window, RealRow& sum) const;
  void add_gradient(int window, const RealRow& gradient);
  void step(float learning_rate);

  [[nodiscard]] std::vector<engine::eval::Row> rounded() const;

 private:
  struct alignas(64) Channels : std::array<float, engine::eval::kChannels> {};
  struct Half {
    std::array<int, 4> factors;
    float ceiling;
  };

  explicit RowModel(bool quiet_when_empty);

  void pass_gradient_to_factors(int half, std::vector<bool>& moved);
  void sum_factors();

  /// By window and side.
  std::vector<std::array<std::uint16_t, 2>> half_of_;
  std::vector<Half> halves_;
  /// By half.
  std::vector<Channels> start_;
  std::vector<Channels> values_;
  std::vector<Channels> gradients_;
  std::vector<AdamWeights::Hyperparameters> hyperparameters_;
  AdamWeights factors_{0};
};

}  // namespace inarow::train

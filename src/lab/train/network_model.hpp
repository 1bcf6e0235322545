#pragma once

#include "lab/train/neighbour_model.hpp"
#include "lab/train/row_model.hpp"

namespace inarow::train {

/// Where the parts of a Head lie among its real numbers. Layers are laid out by input.
namespace head {
using engine::eval::kHidden;
using engine::eval::kQuerySize;
using engine::eval::kWidth;
using engine::eval::Section;
inline constexpr Section kOutlookLayer{0, kWidth* kHidden};
inline constexpr Section kOutlookBiases = kOutlookLayer.next(kHidden);
inline constexpr Section kFirstLayer = kOutlookBiases.next((kWidth + kHidden) * kHidden);
inline constexpr Section kSecondLayer = kFirstLayer.next(kHidden * kHidden);
inline constexpr Section kSecondBiases = kSecondLayer.next(kHidden);
inline constexpr Section kOutputWeights =
    kSecondBiases.next(engine::eval::kOutputCount * 2 * kHidden);
inline constexpr Section kQueryLayer = kOutputWeights.next(kHidden * kQuerySize);
inline constexpr Section kQueryBiases = kQueryLayer.next(engine::eval::kPressureCount * kQuerySize);
inline constexpr Section kCommonBias = kQueryBiases.next(kHidden);
inline constexpr Section kMoverBiases = kCommonBias.next(engine::eval::kSummaryCount * kHidden);
inline constexpr Section kOpponentBiases = kMoverBiases.next(kMoverBiases.size);
inline constexpr Section kBonuses = kOpponentBiases.next(engine::eval::kPressureCount);
inline constexpr int kSize = kBonuses.next(0).start;
}  // namespace head

/// The loss's gradient by each of a NetworkModel's weights.
struct NetworkGradients {
  std::vector<float> rows;
  std::vector<float> gates;
  std::vector<float> neighbours;
  std::vector<float> heads;
};

/// The network while it is being trained. Each perspective's head is one shared by all, plus its
/// own.
class NetworkModel {
 public:
  explicit NetworkModel(Random& random);
  /// Learns only its difference from `start`, so that weight decay pulls it back there.
  explicit NetworkModel(const engine::eval::Network& start);

  /// Every perspective's head, until the next step.
  [[nodiscard]] std::span<float> heads() { return heads_; }
  [[nodiscard]] const float* head(engine::eval::Perspective perspective) const {
    return &heads_[offset(perspective)];
  }
  [[nodiscard]] static int offset(engine::eval::Perspective perspective) {
    return static_cast<int>(perspective) * head::kSize;
  }
  [[nodiscard]] NetworkGradients zero_gradients() const {
    return {std::vector<float>(rows.size()), std::vector<float>(gates.size()),
            std::vector<float>(NeighbourModel::kSize), std::vector<float>(heads_.size())};
  }

  /// One Adam step, which clears the gradients; `learning_rate` is a share of the full rates.
  void step(NetworkGradients& gradients, float learning_rate);

  /// Without its tables and rules.
  [[nodiscard]] std::shared_ptr<engine::eval::Network> rounded() const;

  RowModel rows;
  RowModel gates;
  NeighbourModel neighbours;

 private:
  void sum_heads();

  AdamWeights shared_{head::kSize};
  AdamWeights own_{engine::eval::kPerspectiveCount * head::kSize};
  std::vector<float> start_ = own_.values;
  std::vector<float> heads_ = own_.values;
};

}  // namespace inarow::train

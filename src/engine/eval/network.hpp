#pragma once

#include <algorithm>
#include <functional>

#include "engine/eval/rays.hpp"
#include "engine/eval/tables.hpp"

// The network's shape and weights. docs/engine.md explains it, and kernel_plain.cpp is its exact
// arithmetic. Play and training share this file.
namespace inarow::engine::eval {

/// For each side.
inline constexpr int kChannels = 16;
inline constexpr int kWidth = 2 * kChannels;
inline constexpr int kHidden = 32;
inline constexpr int kPressureCount = 4;

// Fixed point: a stored number is the real one times two to the power of its shift. The limits keep
// every sum inside the integer that holds it.
inline constexpr int kRowShift = 6;
inline constexpr int kRowLimit = 63;
inline constexpr int kFeatureLimit = 127;
/// Features are coarser where a context sums them.
inline constexpr int kCoarseShift = 4;
/// Of the factors of a ray's cells. Those of the knights have kRowShift.
inline constexpr int kRayShift = 4;
inline constexpr int kFactorLimit = 120;
/// The pool is read as an eighth of the features' sum.
inline constexpr int kPoolShift = kRowShift + 3;
inline constexpr int kPoolLimit = 8191;
inline constexpr int kHeadShift = 9;
inline constexpr int kHeadLimit = 2047;
/// The features' sum along a line is read as half of itself.
inline constexpr int kContextShift = kRowShift + kCoarseShift + 1;
/// Low bits dropped from a point's context, which leave it with kHeadShift.
inline constexpr int kContextDrop = kContextShift - kHeadShift;
/// The sharp points' outlooks are summed up to the top of 16 bits, and read as an eighth of that.
inline constexpr int kSharpDrop = 3;
inline constexpr int kSharpLimit = 32767;

/// The network scores only the moves that the tables put within this of their favourite.
inline constexpr int kShortlistGap = 4 * kPolicyScale;

/// A number for each channel and side. A point's features have this shape too.
struct alignas(kWidth) Row : std::array<std::array<std::int8_t, 2>, kChannels> {};

using RowTable = std::array<Row, kWindowCount>;

/// A number for each of the mover's channels, and then for each of the opponent's.
struct alignas(2 * kWidth) Factors : std::array<std::array<std::int16_t, kChannels>, 2> {};

/// How much the features around a point count in its context. Untrained, every cell of a ray
/// counts as the point itself does, and the knights not at all.
struct Neighbours {
  Neighbours() {
    for (Factors& cell : rays) {
      for (auto& side : cell) side.fill(1 << kRayShift);
    }
  }

  /// By the cell's number: see rays.hpp.
  std::array<Factors, kRayCellCount> rays;
  /// For the sum of the points a knight's move away.
  Factors knights{};
};

template <class AnyNeighbours, class Visit>
void for_each_factor(AnyNeighbours& neighbours, Visit visit) {
  const auto visit_all = [&](auto& factors) {
    for (auto& side : factors) std::ranges::for_each(side, std::ref(visit));
  };
  std::ranges::for_each(neighbours.rays, visit_all);
  visit_all(neighbours.knights);
}

/// A layer without its bias. Inputs are taken in pairs, as vector instructions multiply them.
template <int kInputs, int kOutputs>
struct Layer {
  std::array<std::int16_t, kInputs * kOutputs> weights;

  [[nodiscard]] static constexpr int place(int input, int output) {
    return (input / 2 * kOutputs + output) * 2 + input % 2;
  }
};

using Hidden = std::array<std::int16_t, kHidden>;
/// The first hidden layer, then the second.
using BothHidden = std::array<std::int16_t, 2 * kHidden>;
/// Weights for a move's features, for its context and for its outlook.
inline constexpr int kQuerySize = 2 * kWidth + kHidden;
using Query = std::array<std::int16_t, kQuerySize>;

/// What is read off the hidden layers, in log-odds. The swings say how far a search may well move
/// the value, less kUsualSwing.
enum Output { kValue, kSwingUp, kSwingDown, kOutputCount };
inline constexpr float kUsualSwing = 0.7F;

/// The part of the network that differs by Perspective. Its inputs have the mover's channels first.
struct alignas(2 * kWidth) Head {
  /// From one point's features plus its context.
  Layer<kWidth, kHidden> outlook;
  Hidden outlook_biases;
  /// From the pool, then the sum of the sharp points' outlooks.
  Layer<kWidth + kHidden, kHidden> first;
  /// By each side's threat summary.
  std::array<Hidden, kSummaryCount> mover_biases;
  std::array<Hidden, kSummaryCount> opponent_biases;
  Layer<kHidden, kHidden> second;
  Hidden second_biases;
  std::array<BothHidden, kOutputCount> outputs;
  /// From the first hidden layer.
  Layer<kHidden, kQuerySize> query;
  /// By five::Pressure.
  std::array<Query, kPressureCount> query_biases;
  /// By five::Pressure; files hold the spare ones too.
  std::array<std::int16_t, kChannels> shortlist_bonuses;
};

/// Corrects the values and move scores of the tables that it was trained with. It is too large for
/// a stack.
struct Network {
  /// A bit for each rule that it plays, by rule_bit.
  int rules = 0;
  Tables tables;
  /// By window. A point's features are the clipped sum of its four rows.
  RowTable rows{};
  /// By window. They weigh the features along each line of a move.
  RowTable gates{};
  Neighbours neighbours;
  std::array<Head, kPerspectiveCount> heads{};

  [[nodiscard]] static constexpr int rule_bit(Rule rule) { return 1 << static_cast<int>(rule); }
  [[nodiscard]] bool plays(Rule rule) const { return (rules & rule_bit(rule)) != 0; }
};

/// docs/training.md gives the format.
[[nodiscard]] std::string write_network(const Network& network);
[[nodiscard]] Result<std::shared_ptr<const Network>, BinaryFileError> read_network(
    std::string_view bytes);
/// The network built into the program.
[[nodiscard]] std::shared_ptr<const Network> built_in_network();

}  // namespace inarow::engine::eval

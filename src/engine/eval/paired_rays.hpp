#pragma once

#include "engine/eval/network.hpp"

namespace inarow::engine::eval {

/// The rays' factors again, as bytes, for processors that multiply two cells' bytes at once.
class PairedRays {
 public:
  /// Two cells' factors take turns. The first half is for the low eight bytes of each sixteen of a
  /// Row, and the second for the high eight: the order in which vectors interleave.
  struct alignas(2 * kWidth) Pair : std::array<std::array<std::int8_t, kWidth>, 2> {};
  using Pairs = std::array<Pair, kRayLength / 2>;

  explicit PairedRays(const Neighbours& neighbours);

  /// By ray, in the board's own colours.
  [[nodiscard]] const Pairs* of(Side mover, int direction) const {
    return &pairs_[(2 * index_of(mover) + direction / 2) * kRayCount];
  }

 private:
  std::array<Pairs, 4 * kRayCount> pairs_;
};

}  // namespace inarow::engine::eval

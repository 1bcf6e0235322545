#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/random.hpp"
#include "rules/symmetry.hpp"

namespace inarow {

/// A hash of the stones on a board, kept for every orientation as they are placed.
class StonesKey {
 public:
  explicit StonesKey(const RuleSet& rules) : rules_(rules) {}
  explicit StonesKey(const Position& position) : rules_(position.rules()) {
    for (const Stone& stone : position.stones()) toggle(stone);
  }

  /// Puts the stone on, or takes it off again.
  void toggle(const Stone& stone) {
    for (std::size_t i = 0; const Symmetry symmetry : Symmetry::all(rules_)) {
      const int index = rules_.index_of(symmetry.image(rules_, stone.point));
      keys_[i++] ^= scramble(2 * index + index_of(stone.side) + 1);
    }
  }

  /// The same for all orientations.
  [[nodiscard]] std::uint64_t canonical() const {
    return std::ranges::min(std::span(keys_).first(Symmetry::all(rules_).size()));
  }

 private:
  RuleSet rules_;
  std::array<std::uint64_t, 8> keys_{};
};

}  // namespace inarow

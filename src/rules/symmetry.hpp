#pragma once

#include <span>

#include "rules/position.hpp"

namespace inarow {

/// A way to turn or mirror a board onto itself: x and y are exchanged first, and then reversed.
struct Symmetry {
  bool transposes = false;
  bool flips_x = false;
  bool flips_y = false;

  /// The identity first. An oblong board has four, and a square one eight.
  [[nodiscard]] static std::span<const Symmetry> all(const RuleSet& rules);
  /// Clockwise: a quarter turn, or half a turn of an oblong board.
  [[nodiscard]] static constexpr Symmetry rotation(const RuleSet& rules) {
    const bool is_square = rules.width() == rules.height();
    return {is_square, true, !is_square};
  }
  /// Left and right change places.
  [[nodiscard]] static constexpr Symmetry mirror() { return {.flips_x = true}; }

  [[nodiscard]] constexpr Move image(const RuleSet& rules, Move move) const {
    if (move == kPass) return move;
    if (transposes) move = {move.y, move.x};
    return {flips_x ? rules.width() - 1 - move.x : move.x,
            flips_y ? rules.height() - 1 - move.y : move.y};
  }
  /// With its set-up and its moves.
  [[nodiscard]] Position image(const Position& position) const;

  [[nodiscard]] constexpr Symmetry then(Symmetry next) const {
    return {transposes != next.transposes, (next.transposes ? flips_y : flips_x) != next.flips_x,
            (next.transposes ? flips_x : flips_y) != next.flips_y};
  }
  [[nodiscard]] constexpr Symmetry inverse() const {
    return transposes ? Symmetry{true, flips_y, flips_x} : *this;
  }

  constexpr bool operator==(const Symmetry&) const = default;
};

}  // namespace inarow

#pragma once

#include <optional>

#include "rules/position.hpp"

// Losses that are one or two moves away, which the rules alone show.
namespace inarow::coach {

/// What the side to move can do at once.
struct Blow {
  Point point;
  /// Otherwise it makes a threat that no move stops.
  bool wins_at_once = false;

  bool operator==(const Blow&) const = default;
};

/// A move that wins now, or failing that next turn whatever the answer.
[[nodiscard]] std::optional<Blow> find_blow(const Position& position);

/// The opponent's blow after a legal move, unless no other move would put it off.
[[nodiscard]] std::optional<Blow> avoidable_blow(const Position& position, Move move);

}  // namespace inarow::coach

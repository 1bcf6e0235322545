#pragma once

#include <cassert>

#include "rules/position.hpp"

namespace inarow::coach {

/// The move may be a foul.
[[nodiscard]] inline Position after_move(Position position, Move move) {
  [[maybe_unused]] const auto played = position.play_allowing_foul(move);
  assert(played);
  return position;
}

/// The same stones with the other side to move, for asking what it threatens.
[[nodiscard]] inline Position after_pass(const Position& position) {
  return Position::set_up(position.rules(), position.stones(), opponent(position.to_move()))
      .value();
}

}  // namespace inarow::coach

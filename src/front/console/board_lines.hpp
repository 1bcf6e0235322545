#pragma once

#include <string>

#include "play/game.hpp"

namespace inarow::console {

[[nodiscard]] constexpr std::string_view mark_of(play::Seat seat) {
  return seat == play::Seat::kOne ? "*" : "#";
}

/// The board as lines of text, with row and column numbers unless it is 3x3.
[[nodiscard]] std::string board_lines(const play::Game& game);

}  // namespace inarow::console

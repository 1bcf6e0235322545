#pragma once

#include <string>

#include "play/game.hpp"
#include "play/scene.hpp"

namespace inarow::console {

[[nodiscard]] constexpr std::string_view mark_of(play::Seat seat) {
  return seat == play::Seat::kOne ? "*" : "#";
}

/// The board as lines of text, with row and column numbers unless it is 3x3. During an opening the
/// stones are B and W, being nobody's yet, and the scene's zone and offers are marked.
[[nodiscard]] std::string board_lines(const play::Game& game, const play::Scene& scene = {});

}  // namespace inarow::console

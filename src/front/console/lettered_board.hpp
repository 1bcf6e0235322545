#pragma once

#include <string>

#include "play/scene.hpp"

namespace inarow::console {

/// As in the manual's diagrams.
[[nodiscard]] constexpr char letter_of(Side side) { return side == Side::kBlack ? 'X' : 'O'; }

/// With the names by which the coach calls the points, and the last move in brackets.
[[nodiscard]] std::string lettered_board(const play::Scene& scene);

}  // namespace inarow::console

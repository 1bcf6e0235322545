#pragma once

#include <optional>
#include <span>

#include "lab/match/player.hpp"

namespace inarow::match {

/// A Swap2 turn as engines speak it, by the stones that it places: three to open, two to leave the
/// choice to the opponent, one to take White, none to take Black. Empty if the prompt or the board
/// forbids it.
[[nodiscard]] std::optional<OpeningTurn> read_swap2_turn(OpeningState opening,
                                                         std::span<const Move> stones);

}  // namespace inarow::match

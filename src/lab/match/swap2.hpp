#pragma once

#include <span>

#include "play/game.hpp"

// Swap2 as engines speak it: a whole turn at once.
namespace inarow::match {

/// Seat::kOne lays the first three stones.
[[nodiscard]] play::Game swap2_game(const RuleSet& rules);

/// `game` after a turn that places `stones`: three to open, two to leave the choice to the
/// opponent, one to take White, none to take Black. Empty if the stage or the board forbids it.
[[nodiscard]] std::optional<play::Game> after_swap2_turn(play::Game game,
                                                         std::span<const Move> stones);

}  // namespace inarow::match

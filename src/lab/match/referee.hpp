#pragma once

#include "lab/match/player.hpp"

namespace inarow::match {

/// Plays game `index` from a legal opening. The players are in the order of its fixture.
/// Empty if it was stopped.
[[nodiscard]] std::optional<GameResult> referee_game(const Setup& setup, int index,
                                                     const Opening& opening,
                                                     const std::array<Player*, 2>& players,
                                                     const std::stop_token& stop = {});

}  // namespace inarow::match

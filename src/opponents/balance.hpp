#pragma once

#include <stop_token>
#include <vector>

#include "opponents/opponent.hpp"

namespace inarow::opponents {

/// One move, or a move and its reply, after which the side now to move has about `win_rate`. The
/// game must have a legal point, and the first move keeps to the limits' `only_moves`. There is no
/// reply if the move leaves none. It takes no longer than a turn of an opening.
[[nodiscard]] std::vector<Move> moves_toward(engine::Engine& engine, const Position& position,
                                             int stones, double win_rate, const Opponent& opponent,
                                             const std::stop_token& stop = {});

}  // namespace inarow::opponents

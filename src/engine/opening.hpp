#pragma once

#include <stop_token>
#include <vector>

#include "base/random.hpp"
#include "engine/engine.hpp"

namespace inarow::engine {

/// Legal moves that add `stones` stones to `position` and leave it as even as `limits` can tell.
/// `limits` covers the whole call. Fewer are returned only if the board has no room for them.
[[nodiscard]] std::vector<Move> balanced_moves(Engine& engine, const Position& position, int stones,
                                               const Limits& limits, Random& random,
                                               const std::stop_token& stop = {});

/// A Swap2 turn with 0, 3 or 5 stones on the board. The answer is the stones to place:
/// three to open; two to leave the choice to the opponent; one to take White; none to take Black.
[[nodiscard]] std::vector<Move> swap2_turn(Engine& engine, const Position& position,
                                           const Limits& limits, Random& random,
                                           const std::stop_token& stop = {});

}  // namespace inarow::engine

#pragma once

#include <cstdint>
#include <vector>

#include "opponents/levels.hpp"
#include "rules/position.hpp"

namespace inarow::opponents {

/// The legal points that catch a level's eye, best first: the scores of scoring.hpp, less what it
/// overlooks. A win or the block of one stands alone. Empty only if no point is legal.
[[nodiscard]] std::vector<Point> candidate_moves(const Position& position, const Level& level,
                                                 std::uint64_t seed);

/// The seed for one turn of a game, from the game's seed and the stones on the board.
[[nodiscard]] std::uint64_t turn_seed(const Position& position, std::uint64_t seed);

}  // namespace inarow::opponents

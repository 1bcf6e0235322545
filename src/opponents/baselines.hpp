#pragma once

#include "base/random.hpp"
#include "rules/position.hpp"

/// Two fixed yardsticks for the foot of the ladder. Both need a game that is not over, and pass
/// only if no point is legal.
namespace inarow::opponents {

/// Any legal point.
[[nodiscard]] Move random_move(const Position& position, Random& random);

/// Plays where the strongest shape of either side would be, its own first. It looks at one line
/// at a time, so it neither plans forks nor sees them.
[[nodiscard]] Move extend_and_block_move(const Position& position, Random& random);

}  // namespace inarow::opponents

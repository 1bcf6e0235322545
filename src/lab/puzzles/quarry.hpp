#pragma once

#include <vector>

#include "base/random.hpp"
#include "rules/position.hpp"

// The games in which puzzles are looked for.
namespace inarow::puzzles {

/// Of the engine against itself, played out to its end if the solver sees that.
[[nodiscard]] Position engine_game(const RuleSet& rules, Random& random);
/// Of two players who take any of a few natural moves, and so leave threats standing.
[[nodiscard]] Position careless_game(const RuleSet& rules, Random& random);

}  // namespace inarow::puzzles

#pragma once

#include <functional>
#include <vector>

#include "coach/puzzle.hpp"

namespace inarow::puzzles {

/// Up to `count` puzzles of five in a row, the shortest first, at most one from each self-play
/// game. The same build gives the same puzzles for a seed. `progress` is told how many it has.
[[nodiscard]] std::vector<coach::Puzzle> harvest(const RuleSet& rules, int count,
                                                 std::uint64_t seed,
                                                 const std::function<void(int)>& progress = {});

}  // namespace inarow::puzzles

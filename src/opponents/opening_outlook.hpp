#pragma once

#include <vector>

#include "opponents/appraiser.hpp"
#include "rules/opening.hpp"

// What the rest of an opening is worth; docs/opening-play.md explains it.
namespace inarow::opponents {

/// For an action that the prompt allows.
[[nodiscard]] OpeningState after_action(OpeningState opening, const OpeningAction& action);
/// Where the stone or offer that is asked for is worth looking at: near the stones, no two alike.
[[nodiscard]] std::vector<Point> likely_points(const OpeningState& opening);

/// The expected score of the player in `role`, if both make the rest of the opening's choices well.
[[nodiscard]] double outlook(Appraiser& appraiser, const OpeningState& opening, Role role,
                             double share);

}  // namespace inarow::opponents

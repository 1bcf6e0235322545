#pragma once

#include <stop_token>

#include "engine/analysis.hpp"
#include "lab/match/setup.hpp"

namespace inarow::match {

/// Opening `number` of those that the setup's rules, seed and stone count give: as even as a search
/// within `effort` can tell. Without a time limit it is always the same.
[[nodiscard]] Opening generate_opening(const Setup& setup, int number,
                                       const engine::Limits& effort = {},
                                       const std::stop_token& stop = {});

/// `count` different ones, or fewer if the board has too few or the stop comes first.
[[nodiscard]] std::vector<Opening> generate_openings(const Setup& setup, int count,
                                                     const engine::Limits& effort,
                                                     const std::stop_token& stop = {});

}  // namespace inarow::match

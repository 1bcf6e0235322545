#pragma once

#include <stop_token>

#include "engine/analysis.hpp"
#include "rules/position.hpp"

namespace inarow::engine::general {

/// A small one-thread search for any line length, in a game that is not over. On a small board it
/// also asks the exact solver, unless the depth or the first moves are limited.
[[nodiscard]] Analysis search(const Position& position, const Limits& limits,
                              const std::stop_token& stop, const Progress& progress);

}  // namespace inarow::engine::general

#pragma once

#include <stop_token>

#include "engine/analysis.hpp"
#include "rules/position.hpp"

namespace inarow::engine::general {

/// Whether the side to move must stop a win, or has no choice.
[[nodiscard]] bool is_forced(const Position& position);

/// Alpha-beta to ever greater depths, in a game that is not over.
[[nodiscard]] Analysis deepen(const Position& position, const Limits& limits,
                              const std::stop_token& stop, const Progress& progress);

}  // namespace inarow::engine::general

#pragma once

#include <stop_token>

#include "engine/analysis.hpp"
#include "rules/position.hpp"

namespace inarow::engine::general {

/// A small one-thread alpha-beta for any line length, in a game that is not over.
[[nodiscard]] Analysis search(const Position& position, const Limits& limits,
                              const std::stop_token& stop, const Progress& progress);

}  // namespace inarow::engine::general

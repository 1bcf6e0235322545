#pragma once

#include <stop_token>

#include "engine/engine.hpp"

namespace inarow::coach {

/// Engine::search, helped by the solver, which proves wins sooner and names small boards' draws.
/// A finished game has its result as the verdict, and no lines.
[[nodiscard]] engine::Analysis analyze(engine::Engine& engine, const Position& position,
                                       const engine::Limits& limits,
                                       const std::stop_token& stop = {},
                                       const engine::Progress& progress = {});

}  // namespace inarow::coach

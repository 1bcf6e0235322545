#pragma once

#include <stop_token>

#include "engine/engine.hpp"

namespace inarow::coach {

/// As many as any opening rule in use asks for.
inline constexpr int kFifthMovesListed = 10;

/// Two stones of each colour, and Black to move: where opening rules ask for offers.
[[nodiscard]] bool awaits_fifth_move(const Position& position);
/// Whether `analyze` lists fifth moves, which it does in renju.
[[nodiscard]] bool lists_fifth_moves(const Position& position);

/// Engine::search, helped by the solver, which proves wins sooner and names small boards' draws.
/// A finished game has its result as the verdict, and no lines. Where it lists fifth moves, it is
/// analyze_distinct with at least kFifthMovesListed lines.
[[nodiscard]] engine::Analysis analyze(engine::Engine& engine, const Position& position,
                                       const engine::Limits& limits,
                                       const std::stop_token& stop = {},
                                       const engine::Progress& progress = {});

/// The same with the lines that `limits` asks for, of which no two begin with moves that are alike.
/// For a game that is not over.
[[nodiscard]] engine::Analysis analyze_distinct(engine::Engine& engine, const Position& position,
                                                const engine::Limits& limits,
                                                const std::stop_token& stop = {},
                                                const engine::Progress& progress = {});

}  // namespace inarow::coach

#pragma once

#include "engine/config.hpp"
#include "engine/engine.hpp"

namespace inarow::opponents {

/// The top level's time for a turn, if it is given no limit.
inline constexpr Milliseconds kTopLevelTime{2000};
/// For a turn of an opening, below the top level.
inline constexpr std::uint64_t kOpeningNodesPerLevel = 10'000;

/// What levels 1 to 9 search with. It is new for each move, because what earlier searches left in
/// a table would change the move. It has the tables and their margins, which are frozen, so that a
/// level stays as hard as it is while the network improves.
struct LevelEngine : engine::Engine {
  LevelEngine() : Engine(std::size_t{1} << 20) {
    configure(engine::Config::of(engine::eval::built_in_tables()));
  }
};

}  // namespace inarow::opponents

#pragma once

#include <array>
#include <cstdint>

namespace inarow::opponents {

/// What a level notices and how far it thinks; docs/levels.md has the measurements.
struct Level {
  /// Its chance of overlooking an open three that is plain to see. Hidden ones are missed more.
  double misses_three = 0;
  /// Its chance of overlooking a fork, its own or the opponent's.
  double misses_fork = 0;
  /// How much its taste among quiet moves wanders: a score may grow by up to this many times.
  double whim = 0;
  /// How many of the moves that catch its eye it thinks about, and for how many nodes.
  int candidates = 1;
  std::uint64_t nodes = 0;
};

/// Levels 1 to 9. Level 10 is the engine at full strength.
inline constexpr std::array<Level, 9> kLevels{{
    {0.5, 0.9, 3},
    {0.12, 0.9, 3},
    {0, 0.75, 2.5},
    {0, 0.1, 0.3},
    {0, 0.1, 0.5, 2, 300},
    {0, 0.05, 0.5, 4, 700},
    {0, 0, 0.5, 6, 2'000},
    {0, 0, 0.5, 9, 5'000},
    {0, 0, 0.5, 13, 12'000},
}};

}  // namespace inarow::opponents

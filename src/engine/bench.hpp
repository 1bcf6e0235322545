#pragma once

#include "engine/engine.hpp"

namespace inarow::engine {

struct BenchResult {
  std::uint64_t nodes = 0;
  double seconds = 0;
  /// Changes with any change to the search or the weights. It repeats with one thread and no time
  /// limit, on every machine.
  std::uint64_t signature = 0;
};

/// Searches a fixed set of middle games, each within `limits`.
[[nodiscard]] BenchResult bench(Engine& engine, const Limits& limits);

}  // namespace inarow::engine

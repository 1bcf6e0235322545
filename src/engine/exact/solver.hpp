#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/analysis.hpp"
#include "rules/position.hpp"

/// The exact value of small positions under every rule; see docs/solver.md.
namespace inarow::engine::exact {

inline constexpr int kMaxFreePoints = 64;

/// Any board up to 8x8, and a larger one that is nearly full. Fitting does not promise an answer.
[[nodiscard]] inline bool fits(const Position& position) {
  return position.empty_count() <= kMaxFreePoints;
}

struct Limits {
  std::optional<Milliseconds> time;
  std::optional<std::uint64_t> nodes;
  /// The table starts small and grows up to this.
  std::size_t table_bytes = std::size_t{128} << 20;
};

struct Solution {
  /// For the side to move, with best play in which a side passes only when no point is legal.
  /// kUnknown if the position does not fit or the limits ran out.
  Verdict verdict = Verdict::kUnknown;
  /// Legal moves to the end of the game, each of which keeps the verdict; a win may not be the
  /// shortest. If the limits run out after the proof the line stops early, but not before its first
  /// move. Empty with kUnknown and in a finished game.
  std::vector<Move> line;
  std::uint64_t nodes = 0;
  double seconds = 0;
};

/// Searches on the calling thread. Without a time limit or a stop it is exactly repeatable.
[[nodiscard]] Solution solve(const Position& position, const Limits& limits = {},
                             const std::stop_token& stop = {});

}  // namespace inarow::engine::exact

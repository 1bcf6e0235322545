#pragma once

#include <functional>
#include <stop_token>
#include <vector>

#include "engine/engine.hpp"

namespace inarow::coach {

/// What is proven of one move, for the side that plays it.
struct PointVerdict {
  Move move = kPass;
  /// kUnknown is "not refuted", which does not prove that it holds.
  engine::Verdict verdict = engine::Verdict::kUnknown;
  /// With a win or a loss: the winner needs at most this many moves, this one included.
  int moves = 0;
};

struct Defences {
  /// In the order of Position::legal_points. While the search goes on, the last may be missing.
  std::vector<PointVerdict> points;
  std::uint64_t nodes = 0;
  double seconds = 0;
};

/// Tries to refute every legal move, in rounds that give each open one more nodes, until all are
/// settled or the time or the nodes are used. Even a stopped call lists every move.
[[nodiscard]] Defences defend(engine::Engine& engine, const Position& position,
                              const engine::Limits& limits, const std::stop_token& stop = {},
                              const std::function<void(const Defences&)>& progress = {});

}  // namespace inarow::coach

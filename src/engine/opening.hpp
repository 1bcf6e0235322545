#pragma once

#include <stop_token>
#include <vector>

#include "base/random.hpp"
#include "engine/engine.hpp"

namespace inarow::engine {

/// Legal moves that add `stones` stones to `position` and leave it as even as `limits` can tell.
/// `limits` covers the whole call. Fewer are returned only if the board has no room for them.
[[nodiscard]] std::vector<Move> balanced_moves(Engine& engine, const Position& position, int stones,
                                               const Limits& limits, Random& random,
                                               const std::stop_token& stop = {});

/// One of each group of `points` that make the same shape: the one nearest the centre.
[[nodiscard]] std::vector<Point> distinct_points(const Position& position,
                                                 std::vector<Point> points);
/// The `most` of `points` that lie closest to the stones, closest first.
[[nodiscard]] std::vector<Point> closest_points(const Position& position, std::vector<Point> points,
                                                int most);

}  // namespace inarow::engine

#pragma once

#include <type_traits>
#include <vector>

#include "rules/point.hpp"

namespace inarow::opponents {

/// All the points that share the highest rank.
template <class Rank>
[[nodiscard]] std::vector<Point> best_of(const std::vector<Point>& points, Rank rank_of) {
  std::vector<Point> best;
  std::invoke_result_t<Rank, Point> highest{};
  for (const Point point : points) {
    const auto rank = rank_of(point);
    if (best.empty() || rank > highest) {
      best.clear();
      highest = rank;
    }
    if (rank == highest) best.push_back(point);
  }
  return best;
}

}  // namespace inarow::opponents

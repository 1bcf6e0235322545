#include "opponents/baselines.hpp"

#include <algorithm>
#include <utility>

#include "opponents/scoring.hpp"

namespace inarow::opponents {

Move random_move(const Position& position, Random& random) {
  const std::vector<Point> points = position.legal_points();
  return points.empty() ? kPass : random.pick(points);
}

Move extend_and_block_move(const Position& position, Random& random) {
  if (position.stone_count() == 0) return position.rules().centre();
  const auto best = best_of(position.legal_points(), [&](Point point) {
    std::pair<Shape, bool> strongest{};
    for (const LineScore& line : score_point(position, point).lines) {
      strongest = std::max({strongest, {line.makes, true}, {line.blocks, false}});
    }
    return strongest;
  });
  return best.empty() ? kPass : random.pick(best);
}

}  // namespace inarow::opponents

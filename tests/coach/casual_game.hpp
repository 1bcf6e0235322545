#pragma once

#include "base/random.hpp"
#include "opponents/scoring.hpp"

namespace inarow::test {

/// A game between two players who go by first glance and often overlook the best point.
inline Position casual_game(const RuleSet& rules, int most_moves, Random& random) {
  Position game(rules);
  while (!game.outcome().is_over() && std::ssize(game.moves()) < most_moves) {
    std::pair<double, Move> best{-1, kPass};
    for (const Point point : game.legal_points()) {
      if (random.chance(0.3)) continue;
      best =
          std::max(best, {opponents::score_point(game, point).total + 40 * random.unit(), point});
    }
    game.play_legal(best.second);
  }
  return game;
}

}  // namespace inarow::test

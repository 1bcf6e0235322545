#pragma once

#include "base/random.hpp"
#include "opponents/scoring.hpp"

namespace inarow::test {

/// The move of a player who goes by first glance and often overlooks the best point.
inline Move casual_move(const Position& position, Random& random) {
  std::pair<double, Move> best{-1, kPass};
  for (const Point point : position.legal_points()) {
    if (random.chance(0.3)) continue;
    best =
        std::max(best, {opponents::score_point(position, point).total + 40 * random.unit(), point});
  }
  return best.second;
}

inline Position casual_game(const RuleSet& rules, int most_moves, Random& random) {
  Position game(rules);
  while (!game.outcome().is_over() && std::ssize(game.moves()) < most_moves) {
    game.play_legal(casual_move(game, random));
  }
  return game;
}

}  // namespace inarow::test

#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "coach/finding.hpp"

namespace inarow::coach {

inline constexpr int kMostTurningPoints = 3;

struct TurningPoint {
  Finding finding;
  /// After this move the loser never again had a defence. At most one in a game.
  bool decisive = false;
};

struct Review {
  /// The end of the game.
  Position game{};
  /// For Black: at the start, then after each move.
  std::vector<Evaluation> graph;
  /// Up to kMostTurningPoints: the decisive one first, the others in the order of play.
  std::vector<TurningPoint> turning_points;
  /// Every forced win that either side let go, turning point or not, in the order of play.
  std::vector<Finding> missed_wins;
};

/// Reviews the moves of `game`, which need not be over. Empty if it was stopped.
[[nodiscard]] std::optional<Review> review_game(const Position& game, const Effort& effort = {},
                                                const std::stop_token& stop = {},
                                                const Progress& progress = {});

}  // namespace inarow::coach

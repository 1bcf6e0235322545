#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "coach/finding.hpp"
#include "rules/opening.hpp"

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
  /// Up to kMostTurningPoints: the player's own first; then the decisive one, and the others in
  /// the order of play. One has no better move if the time ran out before any had been checked.
  std::vector<TurningPoint> turning_points;
  /// Every proven win that either side did not follow up, turning point or not, in the order of
  /// play. Unless the finding is proven, the move played may win too.
  std::vector<Finding> missed_wins;
  /// The effort's time did not allow the usual care, so even a short win may have gone unseen.
  bool short_of_time = false;
  /// How many of the first moves the time did not reach. As many entries of `graph` say nothing.
  int skipped_moves = 0;
};

/// What an opening rule did to a game's first moves.
struct RuledOpening {
  /// This many stones were laid to even the game, or where the rule wanted, and are no mistakes.
  int laid = 0;
  /// The fifth moves that Black offered. The one that was played may be left out.
  std::vector<Point> offers;

  [[nodiscard]] static RuledOpening of(const OpeningState& opening);
};

/// Reviews the moves of `game`, which need not be over. Empty if it was stopped. The review is for
/// `player`, or for both sides alike.
[[nodiscard]] std::optional<Review> review_game(const Position& game, const Effort& effort = {},
                                                const std::stop_token& stop = {},
                                                const Progress& progress = {},
                                                std::optional<Side> player = {},
                                                const RuledOpening& opening = {});

}  // namespace inarow::coach

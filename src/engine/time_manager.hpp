#pragma once

#include "engine/analysis.hpp"

// How a game's time is shared between its moves.
namespace inarow::engine {

/// The clock of the side to move.
struct GameClock {
  Milliseconds left;
  /// Added after each move.
  Milliseconds increment{0};
};

/// `limits` for one move of a timed game: with a `usual_time` to aim at and a `time` that never
/// loses on the clock. A `time` that is already tighter stays, and is then used in full.
[[nodiscard]] Limits with_clock(Limits limits, GameClock clock, int empty_points);

/// Ends one search that has a `usual_time`: later while the best move changes or its score falls,
/// and sooner once both are steady.
class TimeManager {
 public:
  /// Asked after each depth, with the best line's first move and its score in log-odds.
  [[nodiscard]] bool is_time_to_move(Move best, double score, Milliseconds usual, double seconds);

 private:
  Move best_ = kPass;
  double score_ = 0;
  int steady_depths_ = 0;
};

}  // namespace inarow::engine

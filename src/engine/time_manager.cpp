#include "engine/time_manager.hpp"

#include <algorithm>

namespace inarow::engine {

Limits with_clock(Limits limits, GameClock clock, int empty_points) {
  // Most games are decided within twenty of our moves, of which several are forced or easy.
  constexpr int kMovesAhead = 10;
  // Set aside for every move that the board has room for, so that a long draw can be played out.
  constexpr Milliseconds kKeptPerMove{15};
  constexpr int kHardMoveFactor = 3;
  const int moves_left = empty_points / 2 + 1;
  const Milliseconds spare = clock.left - std::min(kKeptPerMove * moves_left, clock.left * 3 / 4);
  const Milliseconds share = spare / std::clamp(moves_left, 2, kMovesAhead);
  const Milliseconds half = std::max(clock.left / 2, Milliseconds(1));
  const Milliseconds usual = std::clamp(share + clock.increment * 3 / 4, Milliseconds(1), half);
  if (limits.time && *limits.time <= usual) return limits;
  limits.usual_time = usual;
  limits.time = std::min({usual * kHardMoveFactor, half, limits.time.value_or(half)});
  return limits;
}

bool TimeManager::is_time_to_move(Move best, double score, Milliseconds usual, double seconds) {
  steady_depths_ = best == best_ ? steady_depths_ + 1 : 0;
  const double fall = std::clamp(1.28 * (score_ - score), 0.0, 0.8);
  best_ = best;
  score_ = score;
  const double share = std::max(0.45, 1.1 - 0.1 * steady_depths_) + fall;
  return seconds >= share * std::chrono::duration<double>(usual).count();
}

}  // namespace inarow::engine

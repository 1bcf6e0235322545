#pragma once

#include "engine/analysis.hpp"
#include "rules/position.hpp"

namespace inarow::engine {

/// The same result for the other side.
[[nodiscard]] constexpr Verdict reversed(Verdict verdict) {
  if (verdict == Verdict::kWin) return Verdict::kLoss;
  return verdict == Verdict::kLoss ? Verdict::kWin : verdict;
}

/// A draw, or no verdict, counts as a half.
[[nodiscard]] constexpr double win_rate_of(Verdict verdict) {
  return verdict == Verdict::kWin ? 1 : verdict == Verdict::kLoss ? 0 : 0.5;
}

/// How the game has ended for the side to move; kUnknown while it goes on.
[[nodiscard]] inline Verdict final_verdict(const Position& position) {
  const Outcome& outcome = position.outcome();
  if (!outcome.winner) return outcome.is_over() ? Verdict::kDraw : Verdict::kUnknown;
  return outcome.winner == position.to_move() ? Verdict::kWin : Verdict::kLoss;
}

}  // namespace inarow::engine

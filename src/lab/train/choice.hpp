#pragma once

#include <array>

#include "rules/rule_set.hpp"

namespace inarow::train {

/// One for each of a position's moves.
using MoveNumbers = std::array<float, kMaxPoints>;

/// A lesson's moves, as places in a position's list of `count` moves.
struct Choice {
  int count;
  int best;
  /// The same as `best` if there is none.
  int follow_up;
  float weight;

  /// Gives the weighted cross-entropy of the scores' softmax, and writes its derivative by each.
  float compare(const MoveNumbers& scores, MoveNumbers& errors) const;
  /// Scales the errors from `compare`, up if the scores made the best move unlikely and down if
  /// they foresaw it. The search skips the moves that score low, so a surprise has most to teach.
  void stress_surprise(MoveNumbers& errors) const;
};

}  // namespace inarow::train

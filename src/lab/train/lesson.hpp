#pragma once

#include <optional>

#include "lab/train/shard.hpp"

namespace inarow::train {

/// What the weights should learn from one turn, now that the rest of its game is known.
struct Lesson {
  /// The label of the value, for the side to move.
  float win_rate = 0;
  float value_weight = 1;
  /// The same side's next choice. Good moves can often be played in either order.
  std::optional<Move> follow_up;
  /// 0 in a lost position, where no move is better than another.
  float move_weight = 1;
};

/// One for each turn.
[[nodiscard]] std::vector<Lesson> lessons_of(const SelfPlayGame& game);

}  // namespace inarow::train

#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "coach/puzzle.hpp"

namespace inarow::puzzles {

struct Order {
  /// Five in a row.
  RuleSet rules;
  /// Without one, any win of several moves.
  std::optional<coach::PuzzleKind> kind;
  /// Of a win.
  int least_moves = 0;
  int count = 0;
  std::uint64_t seed = 0;
};

/// Up to `count` puzzles, spread over the grades and the easiest first, at most one from a game.
/// The same build gives the same puzzles for an order. `progress` is told how many it has.
[[nodiscard]] std::vector<coach::Puzzle> harvest(const Order& order,
                                                 const std::function<void(int)>& progress = {});

}  // namespace inarow::puzzles

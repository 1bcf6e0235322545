#pragma once

#include <concepts>

#include "rules/rule_set.hpp"

namespace inarow {

/// Anything that can say what is on a point, and kEdge for a point off the board.
template <class Board>
concept BoardView = requires(const Board& board, Point point) {
  { board.at(point) } -> std::same_as<Cell>;
};

/// A maximal unbroken line of one side's stones. `before` and `after` lie just beyond its ends.
struct Run {
  Point before;
  Point after;
  int length = 0;
};

/// The run through `point`, which counts as holding a stone of `side` whatever is there.
template <BoardView Board>
[[nodiscard]] constexpr Run run_through(const Board& board, Point point, Point step, Side side) {
  Run run{point - step, point + step, 1};
  for (; board.at(run.before) == stone_of(side); ++run.length) run.before = run.before - step;
  for (; board.at(run.after) == stone_of(side); ++run.length) run.after = run.after + step;
  return run;
}

template <BoardView Board>
[[nodiscard]] constexpr RunVerdict judge(const RuleSet& rules, const Board& board, const Run& run,
                                         Side side) {
  if (run.length < rules.k()) return RunVerdict::kTooShort;
  return rules.judge_run(side, run.length, board.at(run.before), board.at(run.after));
}

}  // namespace inarow

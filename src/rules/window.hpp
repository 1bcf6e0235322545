#pragma once

#include "rules/rule_set.hpp"

namespace inarow {

/// Whether `side` wins by filling a window (k points in a line) with these cells beyond its ends.
/// Every win fills such a window, and no further stone turns a "no" into a "yes".
[[nodiscard]] constexpr bool window_wins(const RuleSet& rules, Side side, Cell before, Cell after) {
  const int length = rules.k() + (before == stone_of(side)) + (after == stone_of(side));
  return rules.judge_run(side, length, before, after) == RunVerdict::kWins;
}

}  // namespace inarow

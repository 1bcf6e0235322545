#pragma once

#include <string>
#include <vector>

#include "base/checksummed_file.hpp"
#include "rules/rule_set.hpp"

namespace inarow::train {

/// One searched position of a self-play game.
struct Turn {
  /// Differs from `best` where the game explored.
  Move played;
  Move best;
  /// For the side to move, in steps of 1/kWinRateSteps.
  int win_rate = 0;

  bool operator==(const Turn&) const = default;
};
inline constexpr int kWinRateSteps = 30000;

struct SelfPlayGame {
  RuleSet rules;
  std::vector<Move> opening;
  std::vector<Turn> turns;

  bool operator==(const SelfPlayGame&) const = default;
};

/// A file of self-play games; docs/training.md gives the format.
[[nodiscard]] std::string write_shard(const std::vector<SelfPlayGame>& games);
/// Every game that it returns replays legally.
[[nodiscard]] Result<std::vector<SelfPlayGame>, BinaryFileError> read_shard(std::string_view bytes);

}  // namespace inarow::train

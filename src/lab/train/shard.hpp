#pragma once

#include <string>
#include <vector>

#include "base/checksummed_file.hpp"
#include "rules/rule_set.hpp"

namespace inarow::train {

/// A move's chance of being best, in steps of 1/kShareSteps.
struct Share {
  Move move;
  int steps = 0;

  bool operator==(const Share&) const = default;
};
inline constexpr int kShareSteps = 32;

/// One position of a self-play game, searched by the engine or judged by the teacher.
struct Turn {
  /// Differs from `best` where the game explored.
  Move played;
  Move best;
  /// For the side to move, in steps of 1/kWinRateSteps.
  int win_rate = 0;
  /// The teacher's; a search gives all to `best`.
  std::vector<Share> shares;

  [[nodiscard]] bool is_searched() const { return shares.empty(); }
  bool operator==(const Turn&) const = default;
};
inline constexpr int kWinRateSteps = 30000;

struct SelfPlayGame {
  RuleSet rules;
  std::vector<Move> opening;
  std::vector<Turn> turns;

  bool operator==(const SelfPlayGame&) const = default;
};

/// A file of searched games; docs/training.md gives the format.
[[nodiscard]] std::string write_shard(const std::vector<SelfPlayGame>& games);
/// Also reads the teacher's. Every game that it returns replays legally.
[[nodiscard]] Result<std::vector<SelfPlayGame>, BinaryFileError> read_shard(std::string_view bytes);

}  // namespace inarow::train

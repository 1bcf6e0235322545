#pragma once

#include <functional>
#include <memory>

#include "engine/eval/tables.hpp"
#include "lab/train/shard.hpp"

namespace inarow::train {

using SharedTables = std::shared_ptr<const engine::eval::Tables>;

/// Tables that know only that longer and more open lines are better: the first teacher.
[[nodiscard]] SharedTables plain_tables();

struct SelfPlayJob {
  RuleSet rules;
  SharedTables tables;
  int games = 0;
  std::uint64_t nodes = 0;
  std::uint64_t seed = 0;
};

/// The same job always gives the same games. `progress` is told how many are done.
[[nodiscard]] std::vector<SelfPlayGame> self_play(const SelfPlayJob& job,
                                                  const std::function<void(int)>& progress = {});

}  // namespace inarow::train

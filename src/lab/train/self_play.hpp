#pragma once

#include <functional>
#include <memory>

#include "base/random.hpp"
#include "engine/config.hpp"
#include "engine/engine.hpp"
#include "lab/train/shard.hpp"

namespace inarow::train {

using SharedTables = std::shared_ptr<const engine::eval::Tables>;

/// Tables that know only that longer and more open lines are better: the first teacher.
[[nodiscard]] SharedTables plain_tables();

struct SelfPlayJob {
  RuleSet rules;
  engine::Config config;
  int games = 0;
  std::uint64_t nodes = 0;
  std::uint64_t seed = 0;
};

using Games = std::vector<SelfPlayGame>;

/// One game from a fresh opening. The engines are configured already, and may be the same one.
[[nodiscard]] SelfPlayGame play_training_game(const SelfPlayJob& job, engine::Engine& black,
                                              engine::Engine& white, Random& random);

/// The same job always gives the same games, also when it resumes from the `games` already played.
/// `progress` gets all the games so far after each.
[[nodiscard]] Games self_play(const SelfPlayJob& job, Games games = {},
                              const std::function<void(const Games&)>& progress = {});

}  // namespace inarow::train

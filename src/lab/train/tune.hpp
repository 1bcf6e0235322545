#pragma once

#include "engine/search/tuning.hpp"
#include "lab/train/self_play.hpp"

namespace inarow::train {

using engine::search::Tuning;

using Contender = engine::Config;

/// Pairs of games between two contenders inside this process, limited by nodes. The two games of a
/// pair share a fresh balanced opening, with colours swapped.
struct Bout {
  RuleSet rules;
  int pairs = 0;
  std::uint64_t nodes = 0;
  std::uint64_t seed = 0;
};

/// For the first contender.
struct Tally {
  int wins = 0;
  int draws = 0;
  int losses = 0;
};

[[nodiscard]] Tally duel(const Bout& bout, const Contender& first, const Contender& second);

/// Improves every search parameter at once by SPSA: each pair is played between two opposite random
/// changes, and the parameters move towards the winner. `progress` gets the pairs done so far.
[[nodiscard]] Tuning tune(const Bout& bout, const Contender& start,
                          const std::function<void(int, const Tuning&)>& progress);

}  // namespace inarow::train

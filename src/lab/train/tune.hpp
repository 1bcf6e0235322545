#pragma once

#include "engine/search/tuning.hpp"
#include "lab/train/self_play.hpp"

namespace inarow::train {

using engine::search::Tuning;

using Contender = engine::Config;

/// Pairs of games between two contenders inside this process, limited by nodes. The two games of a
/// pair share an opening, with colours swapped.
struct Bout {
  RuleSet rules;
  int pairs = 0;
  std::uint64_t nodes = 0;
  std::uint64_t seed = 0;
  /// Taken in turn. Without any, each pair gets a fresh balanced one.
  std::vector<std::vector<Move>> openings;
};

/// For the first contender.
struct Tally {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  /// How many pairs were worth 0, ½, 1, 1½ and 2 points.
  std::array<int, 5> pairs{};
};

[[nodiscard]] Tally duel(const Bout& bout, const Contender& first, const Contender& second);

/// What the searches gained for Black, in points: the result less a half, but without the changes
/// that the exploring moves made.
[[nodiscard]] double blacks_gain(const SelfPlayGame& game);

struct Tuned {
  Tuning tuning;
  /// As good to train on as those of self_play.
  Games games;
};

/// Improves every search parameter at once by SPSA: each game is played between two opposite random
/// changes, and the parameters move towards the side that gained. `progress` follows each game.
[[nodiscard]] Tuned tune(const SelfPlayJob& job,
                         const std::function<void(const Tuned&)>& progress = {});

}  // namespace inarow::train

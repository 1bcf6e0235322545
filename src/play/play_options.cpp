#include "play/play_options.hpp"

#include <algorithm>

#include "engine/time_manager.hpp"

namespace inarow::play {
namespace {

constexpr std::chrono::seconds kTopLevelTime{2};
constexpr std::chrono::seconds kHintTime{1};
/// Swap2 turns below the top level are limited by nodes, so that a seed repeats them.
constexpr std::uint64_t kSwap2NodesPerLevel = 10'000;

}  // namespace

Job PlayOptions::computers_job(const Game& game, std::uint64_t game_seed, Milliseconds left) const {
  const Setup& setup = game.setup();
  const Position& position = game.position();
  const bool in_opening = game.stage() != Stage::kPlay;
  engine::Limits allowed = limits;
  if (in_opening && setup.level < opponents::top_level(setup.rules)) {
    const auto budget = kSwap2NodesPerLevel * setup.level;
    allowed.nodes = std::min(limits.nodes.value_or(budget), budget);
  } else if (!limits.time && !limits.nodes && (in_opening || setup.clock)) {
    allowed.time = kTopLevelTime;
  }
  if (setup.clock) {
    allowed = engine::with_clock(allowed, {left, setup.clock->increment},
                                 setup.rules.area() - position.stone_count());
  }
  const opponents::Opponent opponent{setup.level, game_seed, allowed};
  if (in_opening) return Swap2Job{position, opponent, is_choice(game.stage())};
  return MoveJob{position, opponent};
}

HintJob PlayOptions::hint_job(const Position& position) const {
  coach::Effort effort = study_effort();
  if (!effort.nodes) effort.time = kHintTime;
  return {position, effort};
}

}  // namespace inarow::play

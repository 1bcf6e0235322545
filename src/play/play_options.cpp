#include "play/play_options.hpp"

#include "engine/time_manager.hpp"

namespace inarow::play {
namespace {

constexpr std::chrono::seconds kTopLevelTime{2};
constexpr std::chrono::seconds kHintTime{1};

}  // namespace

Job PlayOptions::computers_job(const Game& game, std::uint64_t game_seed, Milliseconds left) const {
  const Setup& setup = game.setup();
  const Position& position = game.position();
  engine::Limits allowed = limits;
  if (!limits.time && !limits.nodes && setup.clock) allowed.time = kTopLevelTime;
  if (setup.clock) {
    allowed = engine::with_clock(allowed, {left, setup.clock->increment},
                                 setup.rules.area() - position.stone_count());
  }
  const opponents::Opponent opponent{setup.level, game_seed, allowed};
  if (!game.opening().is_done()) return OpeningJob{game.opening(), opponent};
  return MoveJob{position, opponent};
}

HintJob PlayOptions::hint_job(const Position& position) const {
  coach::Effort effort = study_effort();
  if (!effort.nodes) effort.time = kHintTime;
  return {position, effort};
}

}  // namespace inarow::play

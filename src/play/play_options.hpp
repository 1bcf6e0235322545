#pragma once

#include <cstdint>
#include <optional>

#include "play/jobs.hpp"
#include "play/turn_clock.hpp"

namespace inarow::play {

/// How the computer plays, whatever the game, and the jobs that follow from that.
struct PlayOptions {
  /// Without one, games vary, and results from earlier runs count towards a suggested level.
  std::optional<std::uint64_t> seed;
  engine::Limits limits;
  TimeSource now = Clock::now;

  /// The computer's turn, with `left` on its clock if the game has one.
  [[nodiscard]] Job computers_job(const Game& game, std::uint64_t game_seed,
                                  Milliseconds left) const;
  [[nodiscard]] HintJob hint_job(const Position& position) const;
  /// For one look at a position in an analysis or a review.
  [[nodiscard]] coach::Effort study_effort() const {
    return {.nodes = limits.nodes, .threads = limits.threads};
  }
};

}  // namespace inarow::play

#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "play/game.hpp"

namespace inarow::play {

using TimeSource = std::function<Clock::time_point()>;

/// Times the turn in hand. A Game knows what the earlier turns took.
class TurnClock {
 public:
  explicit TurnClock(TimeSource now) : now_(std::move(now)) {}

  /// Stops it at `elapsed`.
  void reset(Milliseconds elapsed = {});
  void run();
  void stop() { reset(elapsed()); }

  [[nodiscard]] bool is_running() const { return since_.has_value(); }
  [[nodiscard]] Milliseconds elapsed() const;
  /// With this turn counted: the time left, or without a limit the time used.
  [[nodiscard]] Milliseconds shown(const Game& game, Seat seat) const;
  [[nodiscard]] bool has_flag_fallen(const Game& game) const;
  /// Until it shows another second; empty unless it runs.
  [[nodiscard]] std::optional<Milliseconds> until_tick(const Game& game) const;

 private:
  TimeSource now_;
  /// The time up to `since_`.
  Milliseconds banked_{};
  std::optional<Clock::time_point> since_;
};

}  // namespace inarow::play

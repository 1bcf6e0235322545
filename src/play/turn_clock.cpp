#include "play/turn_clock.hpp"

#include <algorithm>

namespace inarow::play {

using namespace std::chrono_literals;

void TurnClock::reset(Milliseconds elapsed) {
  banked_ = elapsed;
  since_.reset();
}

void TurnClock::run() {
  if (!since_) since_ = now_();
}

Milliseconds TurnClock::elapsed() const {
  if (!since_) return banked_;
  return banked_ + std::chrono::duration_cast<Milliseconds>(now_() - *since_);
}

Milliseconds TurnClock::shown(const Game& game, Seat seat) const {
  const auto running = seat == game.to_act() ? elapsed() : 0ms;
  if (!game.setup().clock) return game.clock(seat) + running;
  return std::max(0ms, game.clock(seat) - running);
}

bool TurnClock::has_flag_fallen(const Game& game) const {
  return is_running() && game.setup().clock && shown(game, game.to_act()) == 0ms;
}

std::optional<Milliseconds> TurnClock::until_tick(const Game& game) const {
  if (!is_running()) return std::nullopt;
  const Milliseconds time = shown(game, game.to_act());
  if (!game.setup().clock) return 1s - time % 1s;
  return time > 0ms ? (time - 1ms) % 1s + 1ms : 0ms;
}

}  // namespace inarow::play

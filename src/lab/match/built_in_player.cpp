#include <algorithm>

#include "lab/match/player.hpp"
#include "opponents/baselines.hpp"
#include "opponents/opponent.hpp"

namespace inarow::match {
namespace {

class BuiltInPlayer : public Player {
 public:
  explicit BuiltInPlayer(const Seat& seat) : seat_(seat), random_(seat.seed) {}

  Result<Move, Conclusion> move(const Position& position, const TimeAllowed& time) override {
    switch (seat_.entrant.kind) {
      case Entrant::Kind::kRandom: return opponents::random_move(position, random_);
      case Entrant::Kind::kExtendAndBlock:
        return opponents::extend_and_block_move(position, random_);
      default:
        return opponents::choose_move(engine_, position,
                                      {seat_.entrant.level, seat_.seed, limits(time)}, seat_.stop)
            .move;
    }
  }

 private:
  [[nodiscard]] engine::Limits limits(const TimeAllowed& time) const {
    constexpr int kSharesOfClock = 20;
    const Entrant& entrant = seat_.entrant;
    engine::Limits limits{
        .time = entrant.turn_time, .nodes = entrant.nodes, .threads = entrant.threads};
    if (time.left) {
      const Milliseconds share =
          std::min(*time.left / kSharesOfClock + seat_.setup.increment, *time.left / 2);
      limits.time = std::max(std::min(share, limits.time.value_or(share)), Milliseconds(1));
    }
    return limits;
  }

  Seat seat_;
  Random random_;
  engine::Engine engine_;
};

}  // namespace

std::unique_ptr<Player> make_built_in_player(const Seat& seat) {
  return std::make_unique<BuiltInPlayer>(seat);
}

}  // namespace inarow::match

#include "engine/time_manager.hpp"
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
                                      {seat_.entrant.level, seat_.seed, limits(position, time)},
                                      seat_.stop)
            .move;
    }
  }

 private:
  [[nodiscard]] engine::Limits limits(const Position& position, const TimeAllowed& time) const {
    const Entrant& entrant = seat_.entrant;
    engine::Limits limits{
        .time = entrant.turn_time, .nodes = entrant.nodes, .threads = entrant.threads};
    if (!time.left) return limits;
    return engine::with_clock(limits, {*time.left, seat_.setup.increment}, position.empty_count());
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

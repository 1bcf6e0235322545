#include "engine/time_manager.hpp"
#include "lab/match/player.hpp"
#include "opponents/baselines.hpp"
#include "opponents/opening_choice.hpp"

namespace inarow::match {
namespace {

class BuiltInPlayer : public Player {
 public:
  explicit BuiltInPlayer(const Seat& seat) : seat_(seat), random_(seat.seed) {}

  Result<Move, Conclusion> move(const Position& position, const TimeAllowed& time) override {
    if (seat_.entrant.kind != Entrant::Kind::kLevel) return baseline_move(position);
    return opponents::choose_move(engine_, position, level(position, time), seat_.stop).move;
  }

  Result<OpeningTurn, Conclusion> opening_turn(const OpeningState& opening,
                                               const TimeAllowed& time) override {
    // A baseline cannot judge a position.
    if (seat_.entrant.kind != Entrant::Kind::kLevel || seat_.entrant.opens_at_random) {
      return OpeningTurn{opponents::random_opening_turn(opening, random_)};
    }
    return OpeningTurn{
        opponents::opening_turn(engine_, opening, level(opening.position(), time), seat_.stop)};
  }

 private:
  Move baseline_move(const Position& position) {
    return seat_.entrant.kind == Entrant::Kind::kRandom
               ? opponents::random_move(position, random_)
               : opponents::extend_and_block_move(position, random_);
  }

  [[nodiscard]] opponents::Opponent level(const Position& position, const TimeAllowed& time) const {
    return {seat_.entrant.level, seat_.seed, limits(position, time)};
  }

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

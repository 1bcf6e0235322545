#include "lab/match/referee.hpp"

#include <algorithm>

#include "protocol/fields.hpp"

namespace inarow::match {
namespace {

class Referee {
 public:
  Referee(const Setup& setup, int index, const Opening& opening,
          const std::array<Player*, 2>& players)
      : setup_(setup), players_(players), position_(setup.rules), result_{index, opening} {
    for (const Move move : opening) position_.play_legal(move);
    clocks_.fill(setup.clock);
  }

  GameResult run(const std::stop_token& stop) {
    for (const Side side : kSides) {
      if (const auto started = player(side).start(); !started)
        return forfeit(side, started.error());
    }
    while (!position_.outcome().winner && !stop.stop_requested()) {
      if (!has_move_left()) return draw(Reason::kNoMoveLeft);
      if (setup_.draw_after && position_.stone_count() >= *setup_.draw_after) {
        return draw(Reason::kMoveLimit);
      }
      const Side side = position_.to_move();
      if (const auto moved = take_turn(side); !moved) return forfeit(side, moved.error());
    }
    result_.winner = position_.outcome().winner;
    return result_;
  }

 private:
  Player& player(Side side) { return *players_[index_of(side)]; }

  [[nodiscard]] bool has_move_left() const {
    return std::ranges::any_of(setup_.rules.points(),
                               [this](Point point) { return position_.is_legal(point); });
  }

  [[nodiscard]] TimeAllowed time_allowed(Side side, Clock::time_point now) const {
    TimeAllowed time{clocks_[index_of(side)], Clock::time_point::max()};
    const Entrant& entrant = setup_.entrants[entrant_playing(side, result_.index)];
    for (const auto& limit : {time.left, entrant.turn_time}) {
      if (limit) time.deadline = std::min(time.deadline, now + *limit + setup_.tolerance);
    }
    return time;
  }

  Result<void, Conclusion> take_turn(Side side) {
    const auto asked = Clock::now();
    const TimeAllowed time = time_allowed(side, asked);
    const auto move = player(side).move(position_, time);
    const auto answered = Clock::now();
    if (!move) return failure(move.error());
    if (answered > time.deadline) return failure(Conclusion{Reason::kTimeout});

    const std::string written = protocol::write_point(*move);
    if (*move == kPass || !position_.play_allowing_foul(*move)) {
      return failure(Conclusion{Reason::kIllegalMove, "", written});
    }
    const auto taken = std::chrono::round<Milliseconds>(answered - asked);
    result_.moves.push_back(*move);
    result_.times.push_back(taken);
    if (auto& clock = clocks_[index_of(side)]) *clock += setup_.increment - taken;
    if (position_.outcome().ending == Ending::kFoul) {
      return failure(Conclusion{Reason::kForbiddenMove, "", written});
    }
    return {};
  }

  GameResult draw(Reason reason) {
    result_.conclusion = {reason};
    return result_;
  }

  GameResult forfeit(Side loser, const Conclusion& fault) {
    result_.winner = opponent(loser);
    result_.conclusion = fault;
    result_.conclusion.step = player(loser).step();
    return result_;
  }

  const Setup& setup_;
  std::array<Player*, 2> players_;
  Position position_;
  /// They may run below zero by as much as the tolerance.
  std::array<std::optional<Milliseconds>, 2> clocks_;
  GameResult result_;
};

}  // namespace

std::optional<GameResult> referee_game(const Setup& setup, int index, const Opening& opening,
                                       const std::array<Player*, 2>& players,
                                       const std::stop_token& stop) {
  GameResult result = Referee(setup, index, opening, players).run(stop);
  if (stop.stop_requested()) return std::nullopt;
  return result;
}

}  // namespace inarow::match

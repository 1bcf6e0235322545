#include "lab/match/referee.hpp"

#include <algorithm>

#include "protocol/fields.hpp"

namespace inarow::match {
namespace {

class Referee {
 public:
  Referee(const Setup& setup, int index, const Opening& opening,
          const std::array<Player*, 2>& players)
      : setup_(setup), players_(players), position_(setup.rules), result_{index} {
    const Fixture fixture = setup.fixture(index);
    result_.round = fixture.round;
    result_.entrants = fixture.entrants;
    result_.opening = opening;
    for (const Move move : opening) position_.play_legal(move);
    clocks_.fill(setup.clock);
  }

  GameResult run(const std::stop_token& stop) {
    for (const Side side : kSides) {
      if (const auto started = player(side).start(); !started)
        return forfeit(side, started.error());
    }
    for (OpeningState opening(setup_.opening_rule, setup_.rules); !opening.is_done();) {
      const Side side = opening.side_of(opening.prompt().by);
      if (const auto done = take_opening_turn(side, opening); !done)
        return forfeit(side, done.error());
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
    const Entrant& entrant = setup_.entrants[result_.entrant_playing(side)];
    for (const auto& limit : {time.left, entrant.turn_time}) {
      if (limit) time.deadline = std::min(time.deadline, now + *limit + setup_.tolerance);
    }
    return time;
  }

  /// Calls `question` on the player of `side`, whose clock runs meanwhile.
  template <class Answer, class Subject>
  Result<Answer, Conclusion> ask(Side side,
                                 Result<Answer, Conclusion> (Player::*question)(const Subject&,
                                                                                const TimeAllowed&),
                                 const Subject& subject) {
    const auto asked = Clock::now();
    const TimeAllowed time = time_allowed(side, asked);
    auto answer = (player(side).*question)(subject, time);
    const auto answered = Clock::now();
    if (answer && answered > time.deadline) return failure(Conclusion{Reason::kTimeout});
    last_taken_ = std::chrono::round<Milliseconds>(answered - asked);
    if (auto& clock = clocks_[index_of(side)]) *clock += setup_.increment - last_taken_;
    return answer;
  }

  void record(Move move) {
    result_.moves.push_back(move);
    result_.times.push_back(last_taken_);
  }

  Result<void, Conclusion> take_opening_turn(Side side, OpeningState& opening) {
    const auto turn = ask(side, &Player::opening_turn, opening);
    if (!turn) return failure(turn.error());
    const Role role = opening.prompt().by;
    for (const OpeningAction& action : turn->actions) {
      if (!opening.apply(action)) return failure(Conclusion{Reason::kIllegalMove});
    }
    position_ = opening.position();
    result_.opening = position_.moves();
    result_.steps = opening.actions();
    if (turn->move) {
      position_.play_legal(*turn->move);
      record(*turn->move);
    } else if (auto& clock = clocks_[index_of(side)]; clock && opening.prompt().by == role) {
      *clock -= setup_.increment;  // the turn goes on with a move, which earns it
    }
    if (opening.side_of(role) != side) {
      std::swap(players_[0], players_[1]);
      std::swap(clocks_[0], clocks_[1]);
      std::swap(result_.entrants[0], result_.entrants[1]);
    }
    return {};
  }

  Result<void, Conclusion> take_turn(Side side) {
    const auto move = ask(side, &Player::move, position_);
    if (!move) return failure(move.error());
    const std::string written = protocol::write_point(*move);
    if (*move == kPass || !position_.play_allowing_foul(*move)) {
      return failure(Conclusion{Reason::kIllegalMove, "", written});
    }
    record(*move);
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
  /// By colour, as the clocks are.
  std::array<Player*, 2> players_;
  Position position_;
  /// They may run below zero by as much as the tolerance.
  std::array<std::optional<Milliseconds>, 2> clocks_;
  Milliseconds last_taken_{0};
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

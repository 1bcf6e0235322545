#include "rules/position.hpp"

#include <cassert>
#include <utility>

namespace inarow {

Result<Position, MoveError> Position::set_up(const RuleSet& rules, const std::vector<Stone>& stones,
                                             Side to_move) {
  Position position(rules);
  position.to_move_ = to_move;
  for (const Stone& stone : stones) {
    if (!rules.contains(stone.point)) return failure(MoveError{Refusal::kOffBoard});
    if (position.at(stone.point) != Cell::kEmpty) return failure(MoveError{Refusal::kOccupied});
    position.cells_[rules.index_of(stone.point)] = stone_of(stone.side);
    ++position.stone_count_;
  }
  for (const Stone& stone : stones) {
    position.outcome_ = position.outcome_through(stone.point, stone.side);
    if (position.outcome_.winner) break;
  }
  return position;
}

std::vector<Stone> Position::stones() const {
  std::vector<Stone> all;
  for (const Point point : rules_.points()) {
    if (at(point) == Cell::kEmpty) continue;
    all.push_back({point, at(point) == Cell::kBlack ? Side::kBlack : Side::kWhite});
  }
  return all;
}

std::optional<MoveError> Position::refusal(Move move) const {
  if (outcome_.is_over()) return MoveError{Refusal::kGameOver};
  if (move == kPass) return std::nullopt;
  if (!rules_.contains(move)) return MoveError{Refusal::kOffBoard};
  if (at(move) != Cell::kEmpty) return MoveError{Refusal::kOccupied};
  if (rules_.has_fouls(to_move_)) {
    if (const Foul foul = foul_at(move); foul != Foul::kNone) {
      return MoveError{Refusal::kForbidden, foul};
    }
  }
  return std::nullopt;
}

std::vector<Point> Position::legal_points() const {
  auto points = rules_.points();
  std::erase_if(points, [this](Point point) { return !is_legal(point); });
  return points;
}

Foul Position::foul_at(Point point) const {
  if (!rules_.has_fouls(Side::kBlack) || at(point) != Cell::kEmpty) return Foul::kNone;
  return find_foul(rules_, *this, point);
}

std::vector<Point> Position::forbidden_points() const {
  auto points = rules_.points();
  std::erase_if(points, [this](Point point) { return foul_at(point) == Foul::kNone; });
  return points;
}

RunVerdict Position::verdict_at(Point point, Side side) const {
  RunVerdict found = RunVerdict::kTooShort;
  for (const Point step : kDirections) {
    const RunVerdict verdict = judge(rules_, *this, run_through(*this, point, step, side), side);
    if (verdict == RunVerdict::kWins) return verdict;
    if (verdict != RunVerdict::kTooShort) found = verdict;
  }
  return found;
}

Result<void, MoveError> Position::play(Move move) {
  if (const auto error = refusal(move)) return failure(*error);
  apply(move, Foul::kNone);
  return {};
}

Result<void, MoveError> Position::play_allowing_foul(Move move) {
  if (outcome_.ending == Ending::kFoul && empty_count() > 0) return play_past_foul(move);
  const auto error = refusal(move);
  if (error && error->refusal != Refusal::kForbidden) return failure(*error);
  apply(move, error ? error->foul : Foul::kNone);
  return {};
}

Result<void, MoveError> Position::play_past_foul(Move move) {
  const Outcome claimed = std::exchange(outcome_, {});
  auto played = play(move);
  if (played) {
    unclaimed_.push_back({moves_.size() - 2, claimed.foul});
  } else {
    outcome_ = claimed;
  }
  return played;
}

void Position::play_legal(Move move) {
  assert(is_legal(move));
  apply(move, Foul::kNone);
}

void Position::undo() {
  assert(!moves_.empty());
  if (moves_.back() != kPass) {
    cells_[rules_.index_of(moves_.back())] = Cell::kEmpty;
    --stone_count_;
  }
  moves_.pop_back();
  to_move_ = opponent(to_move_);
  outcome_ = {};
  if (!unclaimed_.empty() && unclaimed_.back().index + 1 == moves_.size()) {
    outcome_ = {Ending::kFoul, to_move_, {}, unclaimed_.back().foul};
    unclaimed_.pop_back();
  }
}

void Position::apply(Move move, Foul foul) {
  if (move != kPass) {
    cells_[rules_.index_of(move)] = stone_of(to_move_);
    ++stone_count_;
    outcome_ = foul == Foul::kNone ? outcome_through(move, to_move_)
                                   : Outcome{Ending::kFoul, opponent(to_move_), {}, foul};
  } else if (!moves_.empty() && moves_.back() == kPass) {
    outcome_.ending = Ending::kTwoPasses;
  }
  moves_.push_back(move);
  to_move_ = opponent(to_move_);
}

Outcome Position::outcome_through(Point point, Side side) const {
  for (const Point step : kDirections) {
    const Run run = run_through(*this, point, step, side);
    if (judge(rules_, *this, run, side) != RunVerdict::kWins) continue;
    Outcome won{Ending::kLine, side};
    for (int i = 1; i <= run.length; ++i) won.line.push_back(run.before + step * i);
    return won;
  }
  return {empty_count() == 0 ? Ending::kFullBoard : Ending::kOngoing};
}

}  // namespace inarow

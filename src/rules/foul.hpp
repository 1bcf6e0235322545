#pragma once

#include <cstdint>

#include "rules/run.hpp"

namespace inarow {

/// Why renju forbids Black a point. Where several apply, the first in this order is given.
enum class Foul : std::uint8_t { kNone, kOverline, kDoubleFour, kDoubleThree };

namespace renju {

/// A board with black stones imagined on it. Trials chain on the stack, so nothing is modified.
template <BoardView Board>
struct Trial {
  const RuleSet& rules;
  const Board& board;
  Point stone;
  const Trial* earlier = nullptr;

  [[nodiscard]] Cell at(Point point) const {
    const Cell cell = board.at(point);
    if (cell != Cell::kEmpty) return cell;
    for (const Trial* trial = this; trial != nullptr; trial = trial->earlier) {
      if (trial->stone == point) return Cell::kBlack;
    }
    return cell;
  }
  [[nodiscard]] Trial then(Point next) const { return {rules, board, next, this}; }
  [[nodiscard]] Run run(Point step) const { return run_through(*this, stone, step, Side::kBlack); }
  [[nodiscard]] RunVerdict verdict(Point step) const {
    return judge(rules, *this, run(step), Side::kBlack);
  }
};

template <class Board>
bool makes(const Trial<Board>& trial, RunVerdict wanted) {
  for (const Point step : kDirections) {
    if (trial.verdict(step) == wanted) return true;
  }
  return false;
}

/// At how many of its two ends the run can be completed to a five.
template <class Board>
int count_five_points(const Trial<Board>& trial, const Run& run, Point step) {
  int count = 0;
  for (const Point end : {run.before, run.after}) {
    count += trial.at(end) == Cell::kEmpty && trial.then(end).verdict(step) == RunVerdict::kWins;
  }
  return count;
}

template <class Board>
bool is_straight_four(const Trial<Board>& trial, Point step) {
  const Run run = trial.run(step);
  return run.length == trial.rules.k() - 1 && count_five_points(trial, run, step) == 2;
}

/// A straight four is one four; otherwise one line can hold two.
template <class Board>
int count_fours(const Trial<Board>& trial) {
  int fours = 0;
  for (const Point step : kDirections) {
    const Run run = trial.run(step);
    const int points = count_five_points(trial, run, step);
    fours += points == 2 && run.length == trial.rules.k() - 1 ? 1 : points;
  }
  return fours;
}

/// Whether a move that `allowed` accepts turns this line into a straight four.
template <class Board, class Allowed>
bool is_three(const Trial<Board>& trial, Point step, Allowed allowed) {
  const Run run = trial.run(step);
  for (const Point end : {run.before, run.after}) {
    if (trial.at(end) != Cell::kEmpty) continue;
    const auto extended = trial.then(end);
    if (is_straight_four(extended, step) && allowed(extended)) return true;
  }
  return false;
}

template <class Board, class Allowed>
bool has_two_threes(const Trial<Board>& trial, Allowed allowed) {
  int threes = 0;
  for (const Point step : kDirections) {
    threes += is_three(trial, step, allowed);
    if (threes == 2) return true;
  }
  return false;
}

/// The foul of a stone that makes no five.
template <class Board>
Foul foul_short_of_five(const Trial<Board>& trial) {
  if (makes(trial, RunVerdict::kOverline)) return Foul::kOverline;
  if (count_fours(trial) >= 2) return Foul::kDoubleFour;
  // With a line length of three, every lone stone would be a double "three".
  if (trial.rules.k() == kMinLineLength) return Foul::kNone;
  const auto any_move = [](const Trial<Board>&) { return true; };
  const auto ordinary_move = [](const Trial<Board>& next) {
    return !makes(next, RunVerdict::kWins) && foul_short_of_five(next) == Foul::kNone;
  };
  // The first test spares most points the recursion.
  const bool forbidden = has_two_threes(trial, any_move) && has_two_threes(trial, ordinary_move);
  return forbidden ? Foul::kDoubleThree : Foul::kNone;
}

}  // namespace renju

/// The foul that a black stone on the empty `point` would be under renju `rules`.
template <BoardView Board>
[[nodiscard]] Foul find_foul(const RuleSet& rules, const Board& board, Point point) {
  const renju::Trial<Board> trial{rules, board, point};
  return renju::makes(trial, RunVerdict::kWins) ? Foul::kNone : renju::foul_short_of_five(trial);
}

}  // namespace inarow

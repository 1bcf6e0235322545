#include "coach/danger.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "coach/positions.hpp"

namespace inarow::coach {
namespace {

bool wins_at(const Position& position, Point point, Side side) {
  return position.at(point) == Cell::kEmpty &&
         position.verdict_at(point, side) == RunVerdict::kWins;
}

/// As far as a stone can help or, in caro, spoil a line through `centre`.
std::vector<Point> points_in_line(const RuleSet& rules, Point centre) {
  std::vector<Point> points;
  for (const Point direction : kDirections) {
    for (int distance = -rules.k(); distance <= rules.k(); ++distance) {
      const Point point = centre + direction * distance;
      if (distance != 0 && rules.contains(point)) points.push_back(point);
    }
  }
  return points;
}

/// For a side to move that cannot win at once.
bool is_unstoppable(const Position& position, Point point) {
  if (!position.is_legal(point)) return false;
  const Side attacker = position.to_move();
  const Position next = after_move(position, point);
  const std::vector<Point> near = points_in_line(next.rules(), point);
  std::vector<Point> wins = near;
  std::erase_if(wins, [&](Point free) { return !wins_at(next, free, attacker); });
  const auto stops = [&](Point reply) {
    if (!next.is_legal(reply)) return false;
    const Position answered = after_move(next, reply);
    return std::ranges::none_of(wins, [&](Point win) { return wins_at(answered, win, attacker); });
  };
  const auto wins_first = [&](Point reply) { return wins_at(next, reply, next.to_move()); };
  return !wins.empty() && std::ranges::none_of(near, stops) &&
         std::ranges::none_of(next.rules().points(), wins_first);
}

std::optional<Blow> blow_among(const Position& position, std::span<const Point> points) {
  if (position.outcome().is_over()) return std::nullopt;
  for (const Point point : points) {
    if (wins_at(position, point, position.to_move())) return Blow{point, true};
  }
  for (const Point point : points) {
    if (is_unstoppable(position, point)) return Blow{point, false};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Blow> find_blow(const Position& position) {
  return blow_among(position, position.rules().points());
}

std::optional<Blow> avoidable_blow(const Position& position, Move move) {
  const auto blow = find_blow(after_move(position, move));
  if (!blow) return std::nullopt;
  // Most moves fail to a blow that is known already, which spares the whole board's search.
  std::vector<Point> known{blow->point};
  const auto is_as_bad = [&](const std::optional<Blow>& other) {
    return other && (other->wins_at_once || !blow->wins_at_once);
  };
  for (const Point other : position.legal_points()) {
    const Position next = after_move(position, other);
    if (is_as_bad(blow_among(next, known))) continue;
    const auto found = find_blow(next);
    if (!is_as_bad(found)) return blow;
    known.push_back(found->point);
  }
  return std::nullopt;
}

}  // namespace inarow::coach

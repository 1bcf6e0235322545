#include "opponents/balance.hpp"

#include <algorithm>
#include <cmath>

#include "engine/opening.hpp"
#include "opponents/appraiser.hpp"

namespace inarow::opponents {
namespace {

constexpr int kMostPointsWeighed = 80;
constexpr int kFinalists = 9;
constexpr int kMostFirstMoves = 6;

/// The `count` of `points` whose win rate is nearest to `target`, nearest first.
std::vector<RatedPoint> nearest_in_rate(Appraiser& appraiser, const Position& position,
                                        std::vector<Point> points, double target, int count,
                                        double share) {
  // Stones draw no points to an empty board, where any of them may be the even one.
  if (position.stone_count() == 0) appraiser.random().shuffle(points);
  points = engine::closest_points(position, points, kMostPointsWeighed);
  auto rated = appraiser.rank(position, points, static_cast<int>(points.size()), share);
  std::ranges::stable_sort(
      rated, {}, [&](const RatedPoint& move) { return std::abs(move.win_rate - target); });
  rated.resize(std::min<std::size_t>(rated.size(), count));
  return rated;
}

}  // namespace

std::vector<Move> moves_toward(engine::Engine& engine, const Position& position, int stones,
                               double win_rate, const Opponent& opponent,
                               const std::stop_token& stop) {
  Appraiser appraiser(engine, position, opponent, stop);
  const std::vector<Move>& allowed = opponent.limits.only_moves;
  const bool has_reply = stones > 1;
  std::vector<Position> ends;
  for (const RatedPoint& first :
       nearest_in_rate(appraiser, position, allowed.empty() ? position.legal_points() : allowed,
                       win_rate, has_reply ? kMostFirstMoves : kFinalists, has_reply ? 0.2 : 0.5)) {
    if (!ends.empty() && appraiser.is_overdue()) break;
    Position next = position;
    next.play_legal(first.point);
    const std::vector<Point> replies = has_reply ? next.legal_points() : std::vector<Point>{};
    if (replies.empty()) {
      ends.push_back(next);
      continue;
    }
    for (const RatedPoint& reply :
         nearest_in_rate(appraiser, next, replies, 1 - win_rate, 2, 0.3 / kMostFirstMoves)) {
      ends.push_back(next);
      ends.back().play_legal(reply.point);
    }
  }
  const auto nearness = [&](int i, double share) {
    const double rate = appraiser.win_rate(ends[i], share);
    return -std::abs((ends[i].to_move() == position.to_move() ? rate : 1 - rate) - win_rate);
  };
  const auto& moves =
      ends[appraiser.race(static_cast<int>(ends.size()), 0.45, nearness).index].moves();
  return {moves.begin() + std::ssize(position.moves()), moves.end()};
}

}  // namespace inarow::opponents

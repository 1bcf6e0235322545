#include "engine/opening.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "rules/alike.hpp"

namespace inarow::engine {
namespace {

constexpr std::uint64_t kNodesIfUnlimited = 200'000;

/// One of `parts` equal shares of the limits.
Limits share_of(Limits limits, int parts) {
  if (limits.usual_time) limits.time = limits.usual_time;
  if (!limits.time && !limits.nodes) limits.nodes = kNodesIfUnlimited;
  if (limits.time) *limits.time /= parts;
  if (limits.nodes) *limits.nodes = std::max<std::uint64_t>(*limits.nodes / parts, 1);
  return {.time = limits.time, .nodes = limits.nodes, .depth = limits.depth};
}

/// Adds random stones close to those on the board, or to a point in its middle half.
Position scatter(Position position, int stones, Random& random) {
  const RuleSet& rules = position.rules();
  Point centre{random.between(rules.width() / 4, (3 * rules.width() - 1) / 4),
               random.between(rules.height() / 4, (3 * rules.height() - 1) / 4)};
  if (position.stone_count() > 0) centre = random.pick(position.stones()).point;
  const int wanted = position.stone_count() + stones;
  const int least_reach = random.between(2, 4);
  constexpr int kTriesPerReach = 20;
  for (int tries = 0; position.stone_count() < wanted && tries < kTriesPerReach * rules.area();
       ++tries) {
    const int reach = std::min(least_reach + tries / kTriesPerReach, kMaxBoardSize);
    const Point point =
        centre + Point{random.between(-reach, reach), random.between(-reach, reach)};
    if (position.play(point) && position.outcome().is_over()) position.undo();
  }
  return position;
}

int squared_length(Point step) { return step.x * step.x + step.y * step.y; }

struct Candidate {
  Position position;
  double imbalance = 0;
};

}  // namespace

// Rounds of ever fewer candidates and longer looks at each.
std::vector<Move> balanced_moves(Engine& engine, const Position& position, int stones,
                                 const Limits& limits, Random& random,
                                 const std::stop_token& stop) {
  constexpr std::array kRounds{24, 8, 3};
  const auto start = Clock::now();
  const auto out_of_time = [&, most = share_of(limits, 1).time] {
    return stop.stop_requested() || (most && Clock::now() - start >= *most * 9 / 10);
  };
  std::vector<Candidate> candidates(kRounds.front());
  for (Candidate& candidate : candidates) candidate = {scatter(position, stones, random), 1};
  for (const int count : kRounds) {
    candidates.resize(count);
    const Limits each = share_of(limits, count * static_cast<int>(kRounds.size() + 1));
    for (Candidate& candidate : candidates) {
      if (out_of_time() || candidate.position.outcome().is_over()) break;
      const Analysis analysis = engine.search(candidate.position, each, stop);
      candidate.imbalance = std::abs(analysis.lines.front().win_rate - 0.5);
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::imbalance);
  }
  const auto& moves = candidates.front().position.moves();
  return {moves.begin() + std::ssize(position.moves()), moves.end()};
}

std::vector<Point> distinct_points(const Position& position, std::vector<Point> points) {
  const Point centre = position.rules().centre();
  std::ranges::stable_sort(points, {}, [&](Point point) { return squared_length(point - centre); });
  std::vector<Point> distinct;
  std::set<Point> covered;
  for (const Point point : points) {
    if (!covered.insert(point).second) continue;
    distinct.push_back(point);
    for (const Point alike : points_alike(position, point)) covered.insert(alike);
  }
  return distinct;
}

std::vector<Point> closest_points(const Position& position, std::vector<Point> points, int most) {
  const std::vector<Stone> stones = position.stones();
  // Each stone pulls, so that a group draws more points than a stray stone does.
  std::vector<double> pull(position.rules().area());
  for (const Point point : points) {
    for (const Stone& stone : stones) {
      const Point step = point - stone.point;
      const int reach = std::max(std::abs(step.x), std::abs(step.y));
      pull[position.rules().index_of(point)] += 1.0 / (reach * reach + 1);
    }
  }
  std::ranges::stable_sort(points, std::greater{},
                           [&](Point point) { return pull[position.rules().index_of(point)]; });
  points.resize(std::min<std::size_t>(points.size(), most));
  return points;
}

}  // namespace inarow::engine

#include "opponents/candidates.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/random.hpp"
#include "opponents/scoring.hpp"

namespace inarow::opponents {
namespace {

/// Whim stops growing here, so that it never outweighs a threat the level has noticed.
constexpr int kQuietScore = 500;

/// One level's view of a position.
class Eye {
 public:
  Eye(const Position& position, const Level& level, std::uint64_t seed)
      : position_(position), level_(level), seed_(seed) {}

  [[nodiscard]] int score_of(Point point) const {
    const PointScore score = score_point(position_, point);
    std::array<Shape, 4> made{};
    std::array<Shape, 4> blocked{};
    int total = 0;
    for (int i = 0; i < std::ssize(kDirections); ++i) {
      const LineScore& line = score.lines[i];
      const bool missed = line.blocks == Shape::kOpenFour && misses_three(point, i);
      made[i] = line.makes;
      blocked[i] = missed ? Shape::kNothing : line.blocks;
      total += line.score - (missed ? worth_of(line.blocks).blocking : 0);
    }
    if (score.fork_bonus > 0 && !is_blind_to({-1, point.x, point.y}, level_.misses_fork)) {
      total += worth_of(fork_of(made)).making + worth_of(fork_of(blocked)).blocking;
    }
    return total;
  }

 private:
  /// People miss diagonals more than rows, split shapes more than solid ones, and old threats more
  /// than the last move's.
  [[nodiscard]] bool misses_three(Point point, int direction) const {
    const Point step = kDirections[direction];
    const auto line_of = [step](Point on) { return on.x * step.y - on.y * step.x; };
    const Cell enemy = stone_of(opponent(position_.to_move()));
    const bool diagonal = step.x != 0 && step.y != 0;
    const bool split = position_.at(point + step) == enemy && position_.at(point - step) == enemy;
    const bool old =
        position_.moves().empty() || line_of(position_.moves().back()) != line_of(point);
    const double hidden = (diagonal ? 1.3 : 1) * (split ? 1.4 : 1) * (old ? 1.3 : 1);
    return is_blind_to({direction, line_of(point), 0}, level_.misses_three * hidden);
  }

  /// The dice are thrown once for each threat, not for each move, so a blind spot lasts.
  [[nodiscard]] bool is_blind_to(const std::array<int, 3>& threat, double chance) const {
    std::uint64_t key = scramble(seed_ + index_of(position_.to_move()));
    for (const int part : threat) key = scramble(key + part);
    return Random(key).chance(chance);
  }

  const Position& position_;
  const Level& level_;
  std::uint64_t seed_;
};

/// Points more than two steps from every stone, or from the centre of an empty board, are
/// not looked at while nearer ones are legal.
std::vector<Point> points_in_play(const Position& position) {
  const RuleSet& rules = position.rules();
  std::vector<Stone> stones = position.stones();
  const int reach = stones.empty() ? 1 : 2;
  if (stones.empty()) stones.push_back({rules.centre(), Side::kBlack});
  std::vector<Point> points = rules.points();
  std::erase_if(points, [&](Point point) {
    const auto is_near = [&](const Stone& stone) {
      return std::max(std::abs(stone.point.x - point.x), std::abs(stone.point.y - point.y)) <=
             reach;
    };
    return std::ranges::none_of(stones, is_near) || !position.is_legal(point);
  });
  return points.empty() ? position.legal_points() : points;
}

}  // namespace

std::vector<Point> candidate_moves(const Position& position, const Level& level,
                                   std::uint64_t seed) {
  const Eye eye(position, level, seed);
  Random random(turn_seed(position, seed));
  std::vector<std::pair<double, Point>> ranked;
  for (const Point point : points_in_play(position)) {
    const int score = eye.score_of(point);
    ranked.emplace_back(score + std::min(score, kQuietScore) * level.whim * random.unit(), point);
  }
  std::ranges::sort(ranked, std::greater{});

  std::vector<Point> points;
  for (const auto& [score, point] : ranked) {
    points.push_back(point);
    const bool forced = score >= worth_of(Shape::kFive).blocking;
    if (forced || std::ssize(points) == level.candidates) break;
  }
  return points;
}

std::uint64_t turn_seed(const Position& position, std::uint64_t seed) {
  for (const auto& [point, side] : position.stones()) {
    seed = scramble(seed + 2 * position.rules().index_of(point) + index_of(side) + 1);
  }
  return seed;
}

}  // namespace inarow::opponents

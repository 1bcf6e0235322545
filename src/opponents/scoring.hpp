#pragma once

#include <array>
#include <type_traits>
#include <vector>

#include "rules/position.hpp"

namespace inarow::opponents {

/// What a stone makes along one line, named as in five in a row. With another line length k, a
/// "five" is k stones, a "four" is one stone short of it, and so on. Rising in strength.
enum class Shape {
  kNothing,
  /// Long enough, but the rule does not count it.
  kOverline,
  kBlockedFive,
  kTwo,
  kOpenTwo,
  kThree,
  kOpenThree,
  kFour,
  /// Two ways to make five along the line, which no one stone stops.
  kOpenFour,
  kFive,
};

/// What a stone of `side` on `point` makes (or has made) along kDirections[direction].
[[nodiscard]] Shape shape_at(const Position& position, Point point, Side side, int direction);

/// Threats in two lines through one point. Rising in strength.
enum class Fork { kNone, kDoubleThree, kFourThree, kDoubleFour };

[[nodiscard]] Fork fork_of(const std::array<Shape, 4>& shapes);

/// The points for making a shape or a fork, and for taking the place where the opponent would.
struct Worth {
  int making = 0;
  int blocking = 0;
};
[[nodiscard]] Worth worth_of(Shape shape);
[[nodiscard]] Worth worth_of(Fork fork);

struct LineScore {
  Shape makes = Shape::kNothing;
  /// What the opponent would make here; nothing if the point is forbidden to them.
  Shape blocks = Shape::kNothing;
  int score = 0;
};

/// The computer's first-glance score of a free point for the side to move; see docs/scoring.md.
struct PointScore {
  /// In the order of kDirections.
  std::array<LineScore, 4> lines;
  /// For threats that cross here.
  int fork_bonus = 0;
  /// The lines plus the bonus; 0 for a forbidden point.
  int total = 0;
};

/// All zero for a point that is not free.
[[nodiscard]] PointScore score_point(const Position& position, Point point);

/// All the points that share the highest rank.
template <class Rank>
[[nodiscard]] std::vector<Point> best_of(const std::vector<Point>& points, Rank rank_of) {
  std::vector<Point> best;
  std::invoke_result_t<Rank, Point> highest{};
  for (const Point point : points) {
    const auto rank = rank_of(point);
    if (best.empty() || rank > highest) {
      best.clear();
      highest = rank;
    }
    if (rank == highest) best.push_back(point);
  }
  return best;
}

}  // namespace inarow::opponents

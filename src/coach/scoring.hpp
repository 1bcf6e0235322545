#pragma once

#include <array>

#include "rules/position.hpp"

namespace inarow::coach {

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
  /// Two ways to make five along the line.
  kOpenFour,
  kFive,
};

/// What a stone of `side` on `point` makes (or has made) along kDirections[direction].
[[nodiscard]] Shape shape_at(const Position& position, Point point, Side side, int direction);

struct LineScore {
  Shape makes = Shape::kNothing;
  /// What the opponent would make here.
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

[[nodiscard]] PointScore score_point(const Position& position, Point point);

}  // namespace inarow::coach

#include "coach/grading.hpp"

#include <algorithm>
#include <cmath>

namespace inarow::coach {
namespace {

using opponents::Shape;

/// A grade begins at each of these.
constexpr std::array<double, kHardestGrade - 1> kLeastHardness{1.8, 3.6, 5.4, 7.6};
constexpr double kStonesSeenAtAGlance = 8;
constexpr double kPerDoublingOfStones = 0.7;
constexpr double kPerDoublingOfDecoys = 0.6;

double doublings(double count) { return std::log2(std::max(count, 1.0)); }

/// Grows with the number of points that look better at first glance.
double obscurity(const Position& position, Move move) {
  const int score = opponents::score_point(position, move).total;
  const auto decoys = std::ranges::count_if(position.legal_points(), [&](Point point) {
    return opponents::score_point(position, point).total > score;
  });
  return kPerDoublingOfDecoys * doublings(static_cast<double>(decoys) + 1);
}

Shape best_shape(const Position& position, Point point, Side side) {
  Shape best = Shape::kNothing;
  for (int direction = 0; direction < std::ssize(kDirections); ++direction) {
    best = std::max(best, opponents::shape_at(position, point, side, direction));
  }
  return best;
}

/// A four has one answer to foresee, a three has several, and a quiet move has any.
double reading(Shape shape) {
  if (shape >= Shape::kOpenFour) return 0.2;
  if (shape == Shape::kFour) return 0.6;
  return shape == Shape::kOpenThree ? 1.2 : 2.0;
}

double hardness_of_win(const Puzzle& puzzle) {
  double hardness = 0;
  Position position = puzzle.position;
  for (const Move move : std::span(puzzle.solution).first(puzzle.solution.size() - 1)) {
    if (position.to_move() == puzzle.position.to_move() && move != kPass) {
      hardness +=
          reading(best_shape(position, move, position.to_move())) + obscurity(position, move);
    }
    position.play_legal(move);
  }
  return hardness + (puzzle.kind == PuzzleKind::kWinByFoul ? 1.2 : 0);
}

double hardness_of_defence(const Puzzle& puzzle) {
  const auto threats = threats_of(puzzle.position, opponent(puzzle.position.to_move()));
  if (!threats.empty() && threats[0].shape >= Shape::kFour) return 0;
  // With no three on the board, the threat itself has to be found first.
  return (threats.empty() ? 4.0 : 1.6) + obscurity(puzzle.position, puzzle.solution[0]);
}

/// Legal points where two of Black's lines cross look forbidden too.
double hardness_of_forbidden(const Puzzle& puzzle) {
  const Position& position = puzzle.position;
  const auto decoys = std::ranges::count_if(position.legal_points(), [&](Point point) {
    const auto makes_three = [](const opponents::LineScore& line) {
      return line.makes >= Shape::kThree;
    };
    return std::ranges::count_if(opponents::score_point(position, point).lines, makes_three) >= 2;
  });
  return kLeastHardness[0] + doublings(static_cast<double>(decoys) + 1);
}

}  // namespace

int grade_for(const Puzzle& puzzle) {
  double hardness =
      kPerDoublingOfStones * doublings(puzzle.position.stone_count() / kStonesSeenAtAGlance);
  if (puzzle.is_win()) hardness += hardness_of_win(puzzle);
  if (puzzle.kind == PuzzleKind::kDefence) hardness += hardness_of_defence(puzzle);
  if (puzzle.kind == PuzzleKind::kForbidden) hardness += hardness_of_forbidden(puzzle);
  return 1 + static_cast<int>(std::ranges::upper_bound(kLeastHardness, hardness) -
                              kLeastHardness.begin());
}

}  // namespace inarow::coach

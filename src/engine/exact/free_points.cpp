#include "engine/exact/free_points.hpp"

#include <algorithm>

#include "rules/window.hpp"

namespace inarow::engine::exact {

FreePoints::FreePoints(const Position& start) : points_(start.rules().points()) {
  const RuleSet& rules = start.rules();
  std::erase_if(points_, [&](Point point) { return start.at(point) != Cell::kEmpty; });
  // Ties between moves go to the lower number, so the middle comes first.
  std::ranges::stable_sort(points_, {}, [&](Point point) {
    const Point off = point * 2 - Point{rules.width() - 1, rules.height() - 1};
    return off.x * off.x + off.y * off.y;
  });
  for (const Point first : rules.points()) {
    for (const Point step : kDirections) {
      Window window{.before = first - step, .after = first + step * rules.k()};
      if (!rules.contains(window.after - step)) continue;
      for (Point point = first; point != window.after; point = point + step) {
        if (start.at(point) == Cell::kEmpty) window.points |= only(number_of(point));
        for (const Side side : kSides) {
          window.had_stone[index_of(side)] |= start.at(point) == stone_of(side);
        }
      }
      if (!window.had_stone[0] || !window.had_stone[1]) windows_.push_back(window);
    }
  }
}

std::vector<Bits> FreePoints::needs(const window::Board& board, Side side) const {
  const Bits own = holding(board, stone_of(side));
  const Bits enemy = holding(board, stone_of(opponent(side)));
  std::vector<Bits> all;
  all.reserve(windows_.size());
  for (const Window& window : windows_) {
    if (window.had_stone[index_of(opponent(side))] || (window.points & enemy) != 0) continue;
    if (window_wins(board.rules(), side, board.at(window.before), board.at(window.after))) {
      all.push_back(window.points & ~own);
    }
  }
  return all;
}

Bits FreePoints::always_legal(const window::Board& board, Side side) const {
  const Bits free = holding(board, Cell::kEmpty);
  if (!board.rules().has_fouls(side)) return free;
  // Every foul takes two windows through the point with no enemy stone in them.
  const Bits enemy = holding(board, stone_of(opponent(side)));
  Bits once = 0;
  Bits twice = 0;
  for (const Window& window : windows_) {
    if (window.had_stone[index_of(opponent(side))] || (window.points & enemy) != 0) continue;
    twice |= once & window.points;
    once |= window.points;
  }
  return free & ~twice;
}

std::vector<Symmetry> FreePoints::symmetries(const window::Board& board) const {
  const RuleSet& rules = board.rules();
  const std::vector<Point> points = rules.points();
  std::vector<Symmetry> found;
  for (int kind = 1; kind < (rules.width() == rules.height() ? 8 : 4); ++kind) {
    const auto image_of = [&](Point point) {
      if (kind & 1) point.x = rules.width() - 1 - point.x;
      if (kind & 2) point.y = rules.height() - 1 - point.y;
      return kind & 4 ? Point{point.y, point.x} : point;
    };
    const auto is_kept = [&](Point at) { return board.at(at) == board.at(image_of(at)); };
    if (!std::ranges::all_of(points, is_kept)) continue;
    Symmetry& symmetry = found.emplace_back();
    for (const int point : Each(holding(board, Cell::kEmpty))) {
      symmetry[point] = number_of(image_of(points_[point]));
    }
  }
  return found;
}

Bits FreePoints::holding(const window::Board& board, Cell cell) const {
  Bits bits = 0;
  for (int i = 0; i < std::ssize(points_); ++i) {
    if (board.at(points_[i]) == cell) bits |= only(i);
  }
  return bits;
}

int FreePoints::number_of(Point point) const {
  return static_cast<int>(std::ranges::find(points_, point) - points_.begin());
}

}  // namespace inarow::engine::exact

#include "rules/alike.hpp"

#include <algorithm>
#include <utility>

namespace inarow {
namespace {

constexpr int kSquareSymmetries = 8;

Point turned_about_origin(Point point, int symmetry) {
  if ((symmetry & 1) != 0) point.x = -point.x;
  if ((symmetry & 2) != 0) point.y = -point.y;
  if ((symmetry & 4) != 0) std::swap(point.x, point.y);
  return point;
}

/// The top left corner of the box around the stones, once they are turned.
Point box_corner(const std::vector<Stone>& stones, int symmetry) {
  Point corner = turned_about_origin(stones.front().point, symmetry);
  for (const Stone& stone : stones) {
    const Point point = turned_about_origin(stone.point, symmetry);
    corner = {std::min(corner.x, point.x), std::min(corner.y, point.y)};
  }
  return corner;
}

}  // namespace

std::vector<Point> points_alike(const Position& position, Point point) {
  std::vector<Point> alike;
  const std::vector<Stone> stones = position.stones();
  if (stones.empty()) return alike;
  for (int symmetry = 1; symmetry < kSquareSymmetries; ++symmetry) {
    const Point shift = box_corner(stones, 0) - box_corner(stones, symmetry);
    const auto image_of = [&](Point from) { return turned_about_origin(from, symmetry) + shift; };
    const auto lands_on_its_colour = [&](const Stone& stone) {
      return position.at(image_of(stone.point)) == stone_of(stone.side);
    };
    const Point image = image_of(point);
    if (image != point && position.rules().contains(image) &&
        std::ranges::count(alike, image) == 0 && std::ranges::all_of(stones, lands_on_its_colour)) {
      alike.push_back(image);
    }
  }
  return alike;
}

bool are_alike(const Position& position, Point one, Point other) {
  return one == other || std::ranges::count(points_alike(position, one), other) > 0;
}

}  // namespace inarow

#pragma once

#include <array>
#include <compare>
#include <cstdint>

namespace inarow {

/// Black moves first.
enum class Side : std::uint8_t { kBlack, kWhite };
inline constexpr std::array kSides{Side::kBlack, Side::kWhite};

[[nodiscard]] constexpr int index_of(Side side) { return static_cast<int>(side); }
[[nodiscard]] constexpr Side opponent(Side side) { return static_cast<Side>(index_of(side) ^ 1); }

/// kEdge is anything off the board. It differs from a stone because it does not block in caro.
enum class Cell : std::uint8_t { kEmpty, kBlack, kWhite, kEdge };

[[nodiscard]] constexpr Cell stone_of(Side side) { return static_cast<Cell>(index_of(side) + 1); }

/// Column and row from 0 at the top left, or a step between points.
struct Point {
  int x = 0;
  int y = 0;

  constexpr auto operator<=>(const Point&) const = default;
  constexpr Point operator+(Point step) const { return {x + step.x, y + step.y}; }
  constexpr Point operator-(Point step) const { return {x - step.x, y - step.y}; }
  constexpr Point operator*(int times) const { return {x * times, y * times}; }
};

/// A point to play on, or kPass.
using Move = Point;
inline constexpr Move kPass{-128, -128};

/// Row, column, falling diagonal, rising diagonal.
inline constexpr std::array<Point, 4> kDirections{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

}  // namespace inarow

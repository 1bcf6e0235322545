#pragma once

#include <array>
#include <vector>

#include "engine/exact/bits.hpp"
#include "engine/window/board.hpp"

namespace inarow::engine::exact {

/// Where a turn or mirror of the board takes each point.
using Symmetry = std::array<std::uint8_t, 64>;

/// Numbers the free points of the position being solved, and describes later positions in Bits.
class FreePoints {
 public:
  explicit FreePoints(const Position& start);

  [[nodiscard]] const std::vector<Point>& all() const { return points_; }

  /// What `side` needs for each window in which it can still win.
  [[nodiscard]] std::vector<Bits> needs(const window::Board& board, Side side) const;
  /// The free points that no later play can make forbidden to `side`.
  [[nodiscard]] Bits always_legal(const window::Board& board, Side side) const;
  /// The turns and mirrors, other than the identity, that leave the position as it is.
  [[nodiscard]] std::vector<Symmetry> symmetries(const window::Board& board) const;

 private:
  /// k points in a line, and the two beyond its ends.
  struct Window {
    Bits points = 0;
    std::array<bool, 2> had_stone{};
    Point before;
    Point after;
  };

  [[nodiscard]] Bits holding(const window::Board& board, Cell cell) const;
  [[nodiscard]] int number_of(Point point) const;

  std::vector<Point> points_;
  std::vector<Window> windows_;
};

}  // namespace inarow::engine::exact

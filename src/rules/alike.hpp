#pragma once

#include <vector>

#include "rules/position.hpp"

namespace inarow {

/// The points of the board, other than `point`, to which it is taken by a rotation or reflection
/// that leaves the stones as they are. The mirror may lie off the centre: the edge is ignored.
[[nodiscard]] std::vector<Point> points_alike(const Position& position, Point point);

/// Whether a stone on either point makes the same shape. A point is like itself.
[[nodiscard]] bool are_alike(const Position& position, Point one, Point other);

}  // namespace inarow

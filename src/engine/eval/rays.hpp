#pragma once

#include "engine/five/board.hpp"

// A ray is half of a window: the cells on one side of a point. Rays are numbered by how many cells
// they have on the board, then by those cells in base three.
namespace inarow::engine::eval {

inline constexpr int kRayLength = 4;
inline constexpr int kRayCount = 121;
inline constexpr int kWindowCount = five::LineTable::kShortKeyCount;
static_assert(kRayCount * kRayCount == kWindowCount);

/// The ray with `change` applied to every cell on the board. An edge hides what is beyond it.
[[nodiscard]] constexpr int repainted_ray(int ray, Cell (*change)(Cell)) {
  int first = 0;
  int count = 1;
  for (; ray >= first + count; count *= 3) first += count;
  int result = 0;
  for (int place = 1; place < count; place *= 3) {
    const Cell cell = change(static_cast<Cell>((ray - first) / place % 3));
    if (cell == Cell::kEdge) break;
    result += place * (1 + static_cast<int>(cell));
  }
  return result;
}

[[nodiscard]] constexpr int repainted(int window, Cell (*change)(Cell)) {
  return repainted_ray(window / kRayCount, change) * kRayCount +
         repainted_ray(window % kRayCount, change);
}

/// By side: each ray with that side's stones painted black, and the other's white.
inline constexpr auto kRaysSeenBy = [] {
  std::array<std::array<std::uint8_t, kRayCount>, 2> rays{};
  for (int ray = 0; ray < kRayCount; ++ray) {
    rays[0][ray] = static_cast<std::uint8_t>(ray);
    rays[1][ray] = static_cast<std::uint8_t>(repainted_ray(ray, [](Cell cell) {
      return cell == Cell::kEmpty ? cell : cell == Cell::kBlack ? Cell::kWhite : Cell::kBlack;
    }));
  }
  return rays;
}();

/// The same window with the colours exchanged.
[[nodiscard]] constexpr int recoloured(int window) {
  return kRaysSeenBy[1][window / kRayCount] * kRayCount + kRaysSeenBy[1][window % kRayCount];
}
/// The same window read from its other end.
[[nodiscard]] constexpr int mirrored(int window) {
  return window % kRayCount * kRayCount + window / kRayCount;
}

/// Tells cells apart by their ray as the mover sees it, by whether it is diagonal, and by distance.
inline constexpr int kRayCellCount = 2 * kRayCount * kRayLength;

struct Ray {
  /// The number of its nearest cell. The others follow.
  int first_cell;
  int step;
};

[[nodiscard]] inline std::array<Ray, 2> rays_from(const five::Board& board, five::Square square,
                                                  int direction) {
  const auto window = static_cast<unsigned>(board.window(square, direction));
  const auto first_cell = [&](unsigned ray) {
    return (direction / 2 * kRayCount + kRaysSeenBy[index_of(board.mover())][ray]) * kRayLength;
  };
  return {Ray{first_cell(window / kRayCount), -five::kSteps[direction]},
          Ray{first_cell(window % kRayCount), five::kSteps[direction]}};
}

/// The nearest points that no ray reaches.
inline constexpr std::array<int, 8> kKnightSteps{
    -2 * five::kStride - 1, -2 * five::kStride + 1, -five::kStride - 2,    -five::kStride + 2,
    five::kStride - 2,      five::kStride + 2,      2 * five::kStride - 1, 2 * five::kStride + 1};

}  // namespace inarow::engine::eval

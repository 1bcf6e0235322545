#include "engine/eval/network.hpp"

namespace inarow::engine::eval {
namespace {

constexpr int kHalfCount = 121;
static_assert(kHalfCount * kHalfCount == kWindowCount);

/// Halves are numbered by the cells they have on the board, then by those cells in base three.
int repainted_half(int half, Cell (*change)(Cell)) {
  int first = 0;
  int count = 1;
  for (; half >= first + count; count *= 3) first += count;
  int result = 0;
  for (int place = 1; place < count; place *= 3) {
    const Cell cell = change(static_cast<Cell>((half - first) / place % 3));
    if (cell == Cell::kEdge) break;
    result += place * (1 + static_cast<int>(cell));
  }
  return result;
}

Cell other_colour(Cell cell) {
  return cell == Cell::kEmpty ? cell : cell == Cell::kBlack ? Cell::kWhite : Cell::kBlack;
}

}  // namespace

int repainted(int window, Cell (*change)(Cell)) {
  return repainted_half(window / kHalfCount, change) * kHalfCount +
         repainted_half(window % kHalfCount, change);
}

int recoloured(int window) {
  static const auto halves = [] {
    std::array<int, kHalfCount> table{};
    for (int half = 0; half < kHalfCount; ++half) table[half] = repainted_half(half, other_colour);
    return table;
  }();
  return halves[window / kHalfCount] * kHalfCount + halves[window % kHalfCount];
}

int mirrored(int window) { return window % kHalfCount * kHalfCount + window / kHalfCount; }

}  // namespace inarow::engine::eval

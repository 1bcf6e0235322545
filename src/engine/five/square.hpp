#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>

#include "rules/rule_set.hpp"

namespace inarow::engine::five {

/// A point on a padded board, on which five steps from any point stay inside the array.
using Square = int;
inline constexpr int kStride = 32;
inline constexpr Square kOrigin = 5 * kStride + 8;
inline constexpr int kSquareCount = kOrigin + (kMaxBoardSize + 6) * kStride;
/// Off every board. Also stands for a pass.
inline constexpr Square kNoSquare = 0;

[[nodiscard]] constexpr Square square_of(Point point) {
  return kOrigin + point.y * kStride + point.x;
}
[[nodiscard]] constexpr Point point_of(Square square) {
  const auto offset = static_cast<unsigned>(square - kOrigin);
  return {static_cast<int>(offset % kStride), static_cast<int>(offset / kStride)};
}

/// In the order of kDirections. With a deduced type, GCC 12 would load them instead of folding
/// them.
inline constexpr std::array<int, 4> kSteps{1, kStride, kStride + 1, 1 - kStride};

/// Whether one line of five can hold both.
[[nodiscard]] constexpr bool share_a_window(Square first, Square second) {
  const Point gap = point_of(first) - point_of(second);
  const int across = std::max(gap.x, -gap.x);
  const int down = std::max(gap.y, -gap.y);
  return std::max(across, down) <= 4 && (across == 0 || down == 0 || across == down);
}

/// Squares without allocation. It has room for a whole board.
class SquareList {
 public:
  SquareList() {}  // NOLINT(modernize-use-equals-default): leaves the array uninitialised

  void add(Square square) {
    assert(size_ < kMaxPoints);
    squares_[size_++] = static_cast<std::int16_t>(square);
  }
  void add_once(Square square) {
    if (!contains(square)) add(square);
  }
  template <class Predicate>
  void keep_if(Predicate wanted) {
    int kept = 0;
    for (int i = 0; i < size_; ++i) {
      if (wanted(Square{squares_[i]})) squares_[kept++] = squares_[i];
    }
    size_ = kept;
  }
  /// Highest first. Ties go by the square.
  template <class Rank>
  void sort_by(Rank rank) {
    std::sort(squares_.begin(), squares_.begin() + size_,
              [&](Square a, Square b) { return std::pair(rank(a), a) > std::pair(rank(b), b); });
  }
  void clear() { size_ = 0; }

  [[nodiscard]] bool contains(Square square) const {
    return std::find(begin(), end(), square) != end();
  }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] Square operator[](int index) const { return squares_[index]; }
  [[nodiscard]] const std::int16_t* begin() const { return squares_.data(); }
  [[nodiscard]] const std::int16_t* end() const { return squares_.data() + size_; }

 private:
  int size_ = 0;
  std::array<std::int16_t, kMaxPoints> squares_;
};

}  // namespace inarow::engine::five

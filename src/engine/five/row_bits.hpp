#pragma once

#include <bit>

#include "engine/five/square.hpp"

namespace inarow::engine::five {

/// A few scattered squares, found two rows at a time. Listing them in one loop spares the processor
/// a wrong guess at each pair of rows.
class RowBits {
 public:
  RowBits() {}  // NOLINT(modernize-use-equals-default): leaves the arrays uninitialised

  /// `bits` has one for each square from `first` on.
  void add(Square first, std::uint64_t bits) {
    firsts_[size_] = first;
    words_[size_] = bits;
    size_ += bits != 0;
  }

  /// Uses them up.
  void list(SquareList& found) {
    for (int i = 0; i < size_;) {
      const std::uint64_t bits = words_[i];
      found.add(firsts_[i] + std::countr_zero(bits));
      const std::uint64_t rest = words_[i] = bits & (bits - 1);
      i += rest == 0;
    }
  }

 private:
  static constexpr int kMostWords = (kMaxBoardSize + 1) / 2;

  int size_ = 0;
  std::array<Square, kMostWords> firsts_;
  std::array<std::uint64_t, kMostWords> words_;
};

}  // namespace inarow::engine::five

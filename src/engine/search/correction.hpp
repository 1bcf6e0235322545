#pragma once

#include <array>

#include "base/prefetch.hpp"
#include "base/random.hpp"
#include "engine/five/board.hpp"
#include "engine/search/history.hpp"
#include "engine/search/score.hpp"

namespace inarow::engine::search {

/// How far the search has moved the value in positions like this one. A stone that the value
/// misjudges is misjudged in every line that holds it.
class CorrectionHistory {
 public:
  /// The slots of one position: by the last move, the mover's move before it, both together, and
  /// all the stones that the mover has added since the root.
  using Keys = std::array<std::uint16_t, 4>;

  [[nodiscard]] static Keys keys_of(const five::Board& board, std::uint64_t movers_stones) {
    const int side = index_of(board.mover());
    const int last = 2 * board.last_move() + side;
    const int previous = 2 * board.previous_move() + side;
    const auto hashed = [](std::uint64_t number) {
      return static_cast<std::uint16_t>(2 * kDirectSlots + scramble(number) % kHashedSlots);
    };
    return {static_cast<std::uint16_t>(last), static_cast<std::uint16_t>(kDirectSlots + previous),
            hashed(last * kDirectSlots + previous), hashed(movers_stones + side)};
  }

  void prefetch(const Keys& keys) const {
    for (const int key : keys) prefetch_memory(&slots_[key]);
  }

  /// In 1/kLimit of the most that one slot can add.
  [[nodiscard]] int sum(const Keys& keys) const {
    int total = 0;
    for (const int key : keys) total += slots_[key];
    return total;
  }

  /// `surprise` is the search's score less the estimate.
  void learn(const Keys& keys, Score surprise, Depth depth) {
    constexpr Score kMostSurprise = 400;
    const int weighed = std::clamp(surprise, -kMostSurprise, kMostSurprise) * (depth + kPly);
    const int step = std::clamp(weighed / (4 * kPly), -kLimit / 4, kLimit / 4);
    for (const int key : keys) nudge(slots_[key], step, kLimit);
  }

  static constexpr int kLimit = 1024;

 private:
  static constexpr int kDirectSlots = 2 * five::kSquareCount;
  static constexpr int kHashedSlots = 1 << 15;

  std::array<std::int16_t, 2 * kDirectSlots + kHashedSlots> slots_{};
};

}  // namespace inarow::engine::search

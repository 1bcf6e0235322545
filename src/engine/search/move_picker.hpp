#pragma once

#include "engine/eval/evaluator.hpp"
#include "engine/search/score.hpp"
#include "engine/search/tuning.hpp"

namespace inarow::engine::search {

/// What one thread has learnt about good moves during a search.
struct MoveMemory {
  static constexpr int kHistoryLimit = 1 << 12;

  /// By ply: the move that last refuted a sibling.
  std::array<five::Square, kMaxPly + 1> killers{};
  /// By side, and the move answered.
  std::array<std::array<std::int16_t, five::kSquareCount>, 2> counters{};
  std::array<std::array<std::int16_t, five::kSquareCount>, 2> history{};

  void reward(Side side, five::Square move, int bonus) {
    std::int16_t& entry = history[index_of(side)][move];
    entry += bonus - entry * std::max(bonus, -bonus) / kHistoryLimit;
  }
};

/// Hands out moves best first. Most nodes need only a few, so it selects instead of sorting.
class MovePicker {
 public:
  struct Pick {
    five::Square move = five::kNoSquare;
    /// How far its score trails the first move's.
    int gap = 0;
  };

  MovePicker(const five::Board& board, five::Pressure pressure, const five::SquareList& moves,
             eval::Evaluator& evaluator, const MoveMemory& memory, int ply, const Tuning& tuning);

  /// kNoSquare after the last.
  [[nodiscard]] Pick next();

 private:
  static constexpr int kSquareBits = 11;
  static_assert(five::kSquareCount <= 1 << kSquareBits);

  /// Each is score * 2^kSquareBits + square. The greatest is then the best move, with ties broken
  /// by square, and no two are equal. A shift gives the score back even when it is negative.
  std::array<int, kMaxPoints> entries_;
  int size_;
  int top_score_;
};

}  // namespace inarow::engine::search

#pragma once

#include "base/random.hpp"
#include "engine/eval/evaluator.hpp"
#include "engine/search/history.hpp"
#include "engine/search/score.hpp"
#include "engine/search/tuning.hpp"

namespace inarow::engine::search {

/// What one thread has learnt about good moves during a search.
struct MoveMemory {
  static constexpr int kHistoryLimit = 1 << 12;
  static constexpr int kRowStartBits = 15;
  static constexpr int kShapeBits = 14;

  /// By ply: the move that last refuted a sibling.
  std::array<five::Square, kMaxPly + 1> killers{};
  /// By side, and the move answered.
  std::array<std::array<std::int16_t, five::kSquareCount>, 2> counters{};
  std::array<std::array<std::int16_t, five::kSquareCount>, 2> history{};
  /// A history for each side and each move that it made before. The rows overlap, to stay small.
  std::array<std::int16_t, (1 << kRowStartBits) + five::kSquareCount> follow_ups{};
  /// A history for each side and point, and for what either side's stone would make there.
  std::array<std::int16_t, 1 << kShapeBits> shapes{};

  [[nodiscard]] static int follow_up_row(const five::Board& board) {
    return static_cast<int>(scramble(2 * board.previous_move() + index_of(board.mover())) >>
                            (64 - kRowStartBits));
  }

  [[nodiscard]] static int shape_slot(const five::Board& board, five::Square move) {
    const std::uint64_t codes =
        board.code(Side::kBlack, move) * five::kCodeCount + board.code(Side::kWhite, move);
    return static_cast<int>(
        scramble(2 * (codes * five::kSquareCount + move) + index_of(board.mover())) >>
        (64 - kShapeBits));
  }

  void reward(const five::Board& board, five::Square move, int bonus) {
    nudge(history[index_of(board.mover())][move], bonus, kHistoryLimit);
    nudge(follow_ups[follow_up_row(board) + move], 2 * bonus, kHistoryLimit);
    nudge(shapes[shape_slot(board, move)], 2 * bonus, kHistoryLimit);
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
  template <class Wanted>
  void fill_batch(Wanted wanted);
  void add_shape_history(const five::Board& board, const MoveMemory& memory, int weight);

  static constexpr int kLikelyGap = 4 * eval::kPolicyScale;
  static constexpr int kSquareBits = 11;
  static_assert(five::kSquareCount <= 1 << kSquareBits);

  [[nodiscard]] static five::Square square_in(int entry) {
    return entry & ((1 << kSquareBits) - 1);
  }

  /// Each is score * 2^kSquareBits + square. The greatest is then the best move, with ties broken
  /// by square, and no two are equal. A shift gives the score back even when it is negative.
  std::array<int, kMaxPoints> entries_;
  int entry_count_;
  /// Most nodes never get past the likely moves, so those are handed out first, from a short list.
  std::array<int, kMaxPoints + 1> batch_;
  int size_ = 0;
  int least_likely_ = 0;
  int top_score_ = 0;
};

}  // namespace inarow::engine::search

#include "engine/search/move_picker.hpp"

#include <limits>

namespace inarow::engine::search {

MovePicker::MovePicker(const five::Board& board, five::Pressure pressure,
                       const five::SquareList& moves, eval::Evaluator& evaluator,
                       const MoveMemory& memory, int ply, const Tuning& tuning)
    : size_(moves.size()), first_(size_) {
  evaluator.score_moves(ply, pressure, moves, entries_.data());
  const auto& history = memory.history[index_of(board.mover())];
  const std::int16_t* const follow_ups = &memory.follow_ups[MoveMemory::follow_up_row(board)];
  const five::Square killer = memory.killers[ply];
  const five::Square counter = memory.counters[index_of(board.mover())][board.last_move()];
  int top = std::numeric_limits<int>::min();
  for (int i = 0; i < moves.size(); ++i) {
    const five::Square move = moves[i];
    const int learnt =
        history[move] * tuning.history_weight + follow_ups[move] * tuning.follow_up_weight;
    const int score = entries_[i] + learnt / MoveMemory::kHistoryLimit +
                      (move == killer) * tuning.killer_bonus +
                      (move == counter) * tuning.counter_bonus;
    entries_[i] = score * (1 << kSquareBits) + move;
    top = std::max(top, score);
  }
  if (size_ == 0) return;
  top_score_ = top;
  // Most nodes never get past the likely moves, so those go last and are searched by themselves.
  const int least = (top - kLikelyGap) * (1 << kSquareBits);
  for (int i = size_ - 1; i >= 0; --i) {
    const int entry = entries_[i];
    entries_[i] = entries_[first_ - 1];
    entries_[first_ - 1] = entry;
    first_ -= entry >= least;
  }
  if (tuning.shape_weight != 0) add_shape_history(board, memory, tuning.shape_weight);
}

/// To the likely moves alone, as its slots are costly to reach.
void MovePicker::add_shape_history(const five::Board& board, const MoveMemory& memory, int weight) {
  int top = std::numeric_limits<int>::min();
  for (int i = first_; i < size_; ++i) {
    const five::Square move = entries_[i] & ((1 << kSquareBits) - 1);
    const int learnt = memory.shapes[MoveMemory::shape_slot(board, move)] * weight;
    entries_[i] += learnt / MoveMemory::kHistoryLimit * (1 << kSquareBits);
    top = std::max(top, entries_[i]);
  }
  top_score_ = top >> kSquareBits;
}

// Finding the best entry by value, and then overwriting it with the last, needs no index and no
// branch, so both loops become vector instructions.
MovePicker::Pick MovePicker::next() {
  if (size_ == 0) return {};
  if (first_ == size_) first_ = 0;
  int best = entries_[first_];
  for (int i = first_ + 1; i < size_; ++i) best = std::max(best, entries_[i]);
  const int last = entries_[--size_];
  for (int i = first_, end = size_; i < end; ++i)
    entries_[i] = entries_[i] == best ? last : entries_[i];
  return {best & ((1 << kSquareBits) - 1), top_score_ - (best >> kSquareBits)};
}

}  // namespace inarow::engine::search

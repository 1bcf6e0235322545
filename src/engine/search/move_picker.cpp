#include "engine/search/move_picker.hpp"

#include <limits>

namespace inarow::engine::search {

template <class Wanted>
void MovePicker::fill_batch(Wanted wanted) {
  int size = 0;
  for (int i = 0, count = entry_count_; i < count; ++i) {
    const int entry = batch_[size] = entries_[i];
    size += wanted(entry);
  }
  size_ = size;
}

MovePicker::MovePicker(const five::Board& board, five::Pressure pressure,
                       const five::SquareList& moves, eval::Evaluator& evaluator,
                       const MoveMemory& memory, int ply, const Tuning& tuning)
    : entry_count_(moves.size()) {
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
  if (moves.empty()) return;
  top_score_ = top;
  least_likely_ = (top - kLikelyGap) * (1 << kSquareBits);
  fill_batch([least = least_likely_](int entry) { return entry >= least; });
  if (tuning.shape_weight != 0) add_shape_history(board, memory, tuning.shape_weight);
}

/// To the likely moves alone, as its slots are costly to reach.
void MovePicker::add_shape_history(const five::Board& board, const MoveMemory& memory, int weight) {
  int top = std::numeric_limits<int>::min();
  for (int& entry : std::span(batch_).first(size_)) {
    const int learnt = memory.shapes[MoveMemory::shape_slot(board, square_in(entry))] * weight;
    entry += learnt / MoveMemory::kHistoryLimit * (1 << kSquareBits);
    top = std::max(top, entry);
  }
  top_score_ = top >> kSquareBits;
}

// Finding the best entry by value, and then overwriting it with the last, needs no index and no
// branch, so both loops become vector instructions.
MovePicker::Pick MovePicker::next() {
  if (size_ == 0) {
    fill_batch([least = least_likely_](int entry) { return entry < least; });
    entry_count_ = 0;
    if (size_ == 0) return {};
  }
  int best = batch_[0];
  for (int i = 1; i < size_; ++i) best = std::max(best, batch_[i]);
  const int last = batch_[--size_];
  for (int i = 0, end = size_; i < end; ++i) batch_[i] = batch_[i] == best ? last : batch_[i];
  return {square_in(best), top_score_ - (best >> kSquareBits)};
}

}  // namespace inarow::engine::search

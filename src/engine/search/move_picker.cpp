#include "engine/search/move_picker.hpp"

#include <limits>

namespace inarow::engine::search {

MovePicker::MovePicker(const five::Board& board, five::Pressure pressure,
                       const five::SquareList& moves, eval::Evaluator& evaluator,
                       const MoveMemory& memory, int ply, const Tuning& tuning)
    : size_(moves.size()) {
  evaluator.score_moves(ply, pressure, moves, entries_.data());
  const auto& history = memory.history[index_of(board.mover())];
  const five::Square killer = memory.killers[ply];
  const five::Square counter = memory.counters[index_of(board.mover())][board.last_move()];
  int top = std::numeric_limits<int>::min();
  for (int i = 0; i < moves.size(); ++i) {
    const five::Square move = moves[i];
    const int score =
        entries_[i] + history[move] * tuning.history_weight / MoveMemory::kHistoryLimit +
        (move == killer) * tuning.killer_bonus + (move == counter) * tuning.counter_bonus;
    entries_[i] = score * (1 << kSquareBits) + move;
    top = std::max(top, score);
  }
  top_score_ = top;
}

// Finding the best entry by value, and then overwriting it with the last, needs no index and no
// branch, so both loops become vector instructions.
MovePicker::Pick MovePicker::next() {
  if (size_ == 0) return {};
  int best = entries_[0];
  for (int i = 1; i < size_; ++i) best = std::max(best, entries_[i]);
  const int last = entries_[--size_];
  for (int i = 0; i < size_; ++i) entries_[i] = entries_[i] == best ? last : entries_[i];
  return {best & ((1 << kSquareBits) - 1), top_score_ - (best >> kSquareBits)};
}

}  // namespace inarow::engine::search

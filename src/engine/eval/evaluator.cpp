#include "engine/eval/evaluator.hpp"

#include <limits>
#include <utility>

#include "base/random.hpp"

namespace inarow::engine::eval {

Evaluator::Evaluator(const five::Board& board, const Tables& tables, const Network* network,
                     int most_plies, const Kernel& kernel)
    : board_(board), network_(network), kernel_(kernel) {
  const Rule rule = board.rules().rule();
  for (const Side side : kSides) weights_[index_of(side)] = &tables.of(rule, side);
  if (network == nullptr) return;
  for (const Side side : kSides) {
    heads_[index_of(side)] = &network->heads[static_cast<int>(perspective_of(rule, side))];
  }
  states_.resize(most_plies + 1);
  work_ = os::make_in_pages<Workspace>(*network);
}

void Evaluator::start() {
  if (network_ == nullptr) return;
  start_afresh(*network_, board_, states_[0].pool, work_->field);
  states_[0].has_hidden = false;
  field_ply_ = 0;
}

void Evaluator::leave(int ply, five::Square move) {
  if (network_ == nullptr) return;
  work_->outputs.prefetch(board_.hash_after(move));
  catch_up(ply);
}

/// The field is at most one ply behind the board, thanks to `leave`.
void Evaluator::catch_up(int ply) {
  if (field_ply_ >= ply) return rewind_field(ply);
  State& state = states_[ply];
  state.overwritten.count = 0;
  state.pool = states_[ply - 1].pool;
  state.has_hidden = false;
  if (board_.last_move() != five::kNoSquare) {
    kernel_.follow_stone(*network_, board_, state.pool, work_->field, state.overwritten);
  }
  field_ply_ = ply;
}

void Evaluator::rewind_field(int ply) {
  CoarseField& field = work_->field;
  for (; field_ply_ > ply; --field_ply_) {
    const Overwritten& old = states_[field_ply_].overwritten;
    for (int i = 0, count = old.count; i < count; ++i) field[old.squares[i]] = old.entries[i];
  }
}

KernelInput Evaluator::kernel_input(int ply) {
  catch_up(ply);
  return {*network_, work_->paired_rays, head(), board_, work_->field};
}

const BothHidden& Evaluator::hidden(int ply) {
  const KernelInput here = kernel_input(ply);
  State& state = states_[ply];
  if (!std::exchange(state.has_hidden, true)) {
    work_->sharp.clear();
    kernel_.hidden_layers(here, state.pool, work_->sharp, state.hidden);
    described_ = board_.hash();
  }
  return state.hidden;
}

int Evaluator::output(int ply, Output which) {
  return work_->outputs.recall(board_.hash(), [&](Outputs& outputs) {
    const BothHidden& inputs = hidden(ply);
    for (int output = 0; output < kOutputCount; ++output) {
      const BothHidden& weights = head().outputs[output];
      int sum = 0;
      for (int i = 0; i < 2 * kHidden; ++i) sum += inputs[i] * weights[i];
      outputs[output] = narrowed(sum / ((1 << 2 * kHeadShift) / kValueScale));
    }
  })[which];
}

int Evaluator::value(int ply) {
  return rough_value() + (network_ == nullptr ? 0 : output(ply, kValue));
}

void Evaluator::score_moves(int ply, five::Pressure pressure, const five::SquareList& moves,
                            int* scores) {
  if (network_ != nullptr) work_->corrections.prefetch(board_.hash());
  const MoveFeatures features(board_, pressure);
  const Weights& tables = weights();
  int top = std::numeric_limits<int>::min();
  for (int i = 0; i < moves.size(); ++i) {
    const int score = move_score(features, moves[i], tables);
    scores[i] = score;
    top = std::max(top, score);
  }
  if (network_ != nullptr && moves.size() > 1) {
    correct_scores(ply, pressure, moves, top - kShortlistGap, scores);
  }
}

void Evaluator::correct_scores(int ply, five::Pressure pressure, const five::SquareList& moves,
                               int least, int* scores) {
  std::array<int, kMaxPoints + 1> places;
  int count = 0;
  for (int i = 0; i < moves.size(); ++i) {
    places[count] = i;
    count += scores[i] >= least;
  }
  if (count == 1) return;
  five::SquareList shortlist;
  std::uint64_t key = static_cast<int>(pressure);
  for (int i = 0; i < count; ++i) {
    shortlist.add(moves[places[i]]);
    key = std::rotl(key, 5) + shortlist[i];
  }
  const auto work_out = [&](auto& corrections) {
    Query query;
    kernel_.query_layer(head(), pressure, hidden(ply), query);
    if (described_ != board_.hash()) work_->sharp.clear();
    kernel_.score_moves(kernel_input(ply), work_->sharp, query, shortlist, corrections.data());
  };
  std::array<std::int16_t, kMaxPoints> fresh;
  const std::int16_t* corrections = fresh.data();
  if (count <= kLongestRemembered) {
    // The low bits pick the slot, which was fetched before the shortlist was known.
    corrections = work_->corrections.recall(board_.hash() ^ scramble(key) << 16, work_out).data();
  } else {
    work_out(fresh);
  }
  const int bonus =
      head().shortlist_bonuses[static_cast<int>(pressure)] >> (kHeadShift - kPolicyShift);
  for (int i = 0; i < count; ++i) scores[places[i]] += corrections[i] + bonus;
}

}  // namespace inarow::engine::eval

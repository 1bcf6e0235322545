#include "engine/eval/evaluator.hpp"

#include <limits>

namespace inarow::engine::eval {

Evaluator::Evaluator(const five::Board& board, const Tables& tables, const Network* network,
                     int most_plies, const Kernel& kernel)
    : board_(board), network_(network), kernel_(kernel) {
  const Rule rule = board.rules().rule();
  for (const Side side : kSides) weights_[index_of(side)] = &tables.of(rule, side);
  if (network == nullptr) return;
  for (const Side side : kSides) {
    heads_[index_of(side)] = &network->heads[static_cast<int>(view_of(rule, side))];
  }
  states_.resize(most_plies + 1);
  scratch_ = std::make_unique<CoarseFeatures>();
}

void Evaluator::start() {
  if (network_ != nullptr) states_[0] = {fresh_pool(*network_, board_)};
}

void Evaluator::advance(int ply) {
  if (network_ == nullptr) return;
  State& state = states_[ply];
  state.pool = states_[ply - 1].pool;
  state.has_hidden = false;
  kernel_.update_pool(*network_, board_, state.pool);
}

const Hidden& Evaluator::hidden(int ply) {
  State& state = states_[ply];
  if (!state.has_hidden) kernel_.hidden_layer(head(), board_, state.pool, state.hidden);
  state.has_hidden = true;
  return state.hidden;
}

int Evaluator::value(int ply) {
  if (network_ == nullptr) return rough_value();
  const Hidden& inputs = hidden(ply);
  const Hidden& weights = head().value;
  int sum = 0;
  for (int i = 0; i < kHidden; ++i) sum += inputs[i] * weights[i];
  return rough_value() + sum / ((1 << 2 * kHeadShift) / kValueScale);
}

void Evaluator::score_moves(int ply, five::Pressure pressure, const five::SquareList& moves,
                            int* scores) {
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
  for (int i = 0; i < count; ++i) shortlist.add(moves[places[i]]);
  five::SquareList near;
  board_.find_near(near);
  Query query;
  kernel_.query_layer(head(), pressure, hidden(ply), query);
  std::array<int, kMaxPoints> corrections;
  kernel_.score_moves({*network_, board_, query, near, shortlist}, *scratch_, corrections.data());
  const int bonus =
      head().shortlist_bonuses[static_cast<int>(pressure)] >> (kHeadShift - kPolicyShift);
  for (int i = 0; i < count; ++i) scores[places[i]] += corrections[i] + bonus;
}

}  // namespace inarow::engine::eval

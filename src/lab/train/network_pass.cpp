#include "lab/train/network_pass.hpp"

#include "engine/eval/kernel.hpp"

namespace inarow::train {
namespace {

namespace eval = engine::eval;
namespace five = engine::five;
using eval::kHidden;
using eval::kWidth;

constexpr float real(int number, int shift) {
  return static_cast<float>(number) / static_cast<float>(1 << shift);
}

constexpr float kFeatureBound = real(eval::kFeatureLimit, eval::kRowShift);
constexpr float kAlongBound = real(eval::kFeatureLimit, eval::kCoarseShift);
constexpr float kHiddenBound = real(eval::kHeadLimit, eval::kHeadShift);
constexpr float kPoolShare = real(1, eval::kPoolShift - eval::kRowShift);
constexpr float kAlongShare = real(1, eval::kContextShift - eval::kRowShift - eval::kCoarseShift);

template <class Numbers>
void clip(Numbers& numbers, float bound) {
#pragma omp simd
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = between(numbers[i], 0, bound);
}

/// A clipped number passes no gradient back.
template <class Numbers>
void drop_where_clipped(Numbers& gradient, const Numbers& clipped, float bound) {
#pragma omp simd
  for (std::size_t i = 0; i < gradient.size(); ++i) {
    const float above = clipped[i] > 0 ? gradient[i] : 0;
    gradient[i] = clipped[i] < bound ? above : 0;
  }
}

template <class Visit>
void for_each_in_line(five::Square move, int direction, Visit visit) {
  for (int offset = -eval::kContextReach; offset <= eval::kContextReach; ++offset) {
    visit(move + offset * five::kSteps[direction]);
  }
}

}  // namespace

void NetworkPass::start_game(const five::Board& board) {
  board_ = &board;
  pool_ = pool_gradient_ = {};
  for (const Point point : board.rules().points()) {
    if (board.at(point) == Cell::kEmpty) open(five::square_of(point));
  }
}

void NetworkPass::follow() {
  close(board_->last_move());
  for (const five::Board::Change& change : board_->last_changes()) {
    if (board_->window(change.square, change.direction) == change.old_window()) continue;
    close(change.square);
    open(change.square);
  }
}

void NetworkPass::finish_game() {
  for (const Point point : board_->rules().points()) close(five::square_of(point));
}

void NetworkPass::open(five::Square square) {
  Spot& spot = spots_[square];
  spot = {.open = true};
  for (int direction = 0; direction < 4; ++direction) {
    spot.windows[direction] = board_->window(square, direction);
    model_.rows.add_row(spot.windows[direction], spot.features);
  }
  clip(spot.features, kFeatureBound);
  add_scaled(pool_.data(), spot.features.data(), kPoolShare, kWidth);
  add_scaled(spot.gradient.data(), pool_gradient_.data(), -1, kWidth);
}

void NetworkPass::close(five::Square square) {
  Spot& spot = spots_[square];
  spot.near = 0;
  if (!std::exchange(spot.open, false)) return;
  add_scaled(pool_.data(), spot.features.data(), -kPoolShare, kWidth);
  add_scaled(spot.gradient.data(), pool_gradient_.data(), 1, kWidth);
  drop_where_clipped(spot.gradient, spot.features, kFeatureBound);
  for (const int window : spot.windows) model_.rows.add_gradient(window, spot.gradient);
}

std::array<int, 3> NetworkPass::bias_starts() const {
  return {head::kCommonBias.start,
          head::kMoverBiases.start + kHidden * eval::threat_summary(*board_, board_->mover()),
          head::kWaiterBiases.start + kHidden * eval::threat_summary(*board_, board_->waiter())};
}

int NetworkPass::query_bias_start() const {
  return head::kQueryBiases.start + pressure_ * 2 * kWidth;
}

void NetworkPass::look() {
  const auto view = eval::view_of(board_->rules().rule(), board_->mover());
  head_ = model_.head(view);
  head_gradients_ = model_.head_gradients(view);
  hidden_ = hidden_gradient_ = {};
  for (const int start : bias_starts()) add_scaled(hidden_.data(), head_ + start, 1, kHidden);
  for (int i = 0; i < kWidth; ++i) {
    add_scaled(hidden_.data(), head_ + head::kHiddenLayer.start + i * kHidden, pool_[turned(i)],
               kHidden);
  }
  clip(hidden_, kHiddenBound);
}

void NetworkPass::learn_look() {
  drop_where_clipped(hidden_gradient_, hidden_, kHiddenBound);
  for (const int start : bias_starts()) {
    add_scaled(head_gradients_ + start, hidden_gradient_.data(), 1, kHidden);
  }
  for (int i = 0; i < kWidth; ++i) {
    const int start = head::kHiddenLayer.start + i * kHidden;
    add_scaled(head_gradients_ + start, hidden_gradient_.data(), pool_[turned(i)], kHidden);
    pool_gradient_[turned(i)] += kPoolShare * dot(head_ + start, hidden_gradient_.data(), kHidden);
  }
}

float NetworkPass::value() const {
  return dot(hidden_.data(), head_ + head::kValue.start, kHidden);
}

void NetworkPass::learn_value(float error) {
  add_scaled(head_gradients_ + head::kValue.start, hidden_.data(), error, kHidden);
  add_scaled(hidden_gradient_.data(), head_ + head::kValue.start, error, kHidden);
}

void NetworkPass::ask_query() {
  std::array<float, 2 * kWidth> query{};
  add_scaled(query.data(), head_ + query_bias_start(), 1, 2 * kWidth);
  for (int i = 0; i < kHidden; ++i) {
    if (hidden_[i] == 0) continue;
    add_scaled(query.data(), head_ + head::kQueryLayer.start + i * 2 * kWidth, hidden_[i],
               2 * kWidth);
  }
  for (int i = 0; i < 2 * kWidth; ++i) query_[i / kWidth][turned(i % kWidth)] = query[i];
}

void NetworkPass::learn_query(const std::array<RealRow, 2>& gradient) {
  std::array<float, 2 * kWidth> flat;
  for (int i = 0; i < 2 * kWidth; ++i) flat[i] = gradient[i / kWidth][turned(i % kWidth)];
  add_scaled(head_gradients_ + query_bias_start(), flat.data(), 1, 2 * kWidth);
  for (int i = 0; i < kHidden; ++i) {
    if (hidden_[i] == 0) continue;
    const int start = head::kQueryLayer.start + i * 2 * kWidth;
    add_scaled(head_gradients_ + start, flat.data(), hidden_[i], 2 * kWidth);
    hidden_gradient_[i] += dot(head_ + start, flat.data(), 2 * kWidth);
  }
}

NetworkPass::Context NetworkPass::context_of(five::Square move) const {
  Context context{};
  for (int direction = 0; direction < 4; ++direction) {
    RealRow along{};
    for_each_in_line(move, direction, [&](five::Square square) {
      add_scaled(along.data(), spots_[square].features.data(), spots_[square].near, kWidth);
    });
    clip(along, kAlongBound);
    context.along[direction] = along;
    model_.gates.add_row(board_->window(move, direction), context.gates[direction]);
#pragma omp simd
    for (int i = 0; i < kWidth; ++i) {
      context.sum[i] += kAlongShare * along[i] * context.gates[direction][i];
    }
  }
  return context;
}

void NetworkPass::learn_context(five::Square move, const Context& context, float error) {
  for (int direction = 0; direction < 4; ++direction) {
    RealRow for_gate;
    RealRow for_along;
#pragma omp simd
    for (int i = 0; i < kWidth; ++i) {
      for_gate[i] = error * kAlongShare * query_[1][i] * context.along[direction][i];
      for_along[i] = error * kAlongShare * query_[1][i] * context.gates[direction][i];
    }
    model_.gates.add_gradient(board_->window(move, direction), for_gate);
    drop_where_clipped(for_along, context.along[direction], kAlongBound);
    for_each_in_line(move, direction, [&](five::Square square) {
      Spot& spot = spots_[square];
      add_scaled(spot.gradient.data(), for_along.data(), spot.near, kWidth);
    });
  }
}

void NetworkPass::score_moves(five::Pressure pressure, const five::SquareList& moves,
                              float* scores) {
  pressure_ = static_cast<int>(pressure);
  five::SquareList near;
  board_->find_near(near);
  for (const five::Square square : near) spots_[square].near = 1;
  ask_query();
  contexts_.clear();
  for (const five::Square move : moves) {
    const Context& context = contexts_.emplace_back(context_of(move));
    *scores++ = dot(query_[0].data(), spots_[move].features.data(), kWidth) +
                dot(query_[1].data(), context.sum.data(), kWidth) +
                head_[head::kBonuses.start + pressure_];
  }
}

void NetworkPass::learn_moves(const five::SquareList& moves, const float* errors) {
  std::array<RealRow, 2> for_query{};
  for (int i = 0; i < moves.size(); ++i) {
    Spot& spot = spots_[moves[i]];
    head_gradients_[head::kBonuses.start + pressure_] += errors[i];
    add_scaled(for_query[0].data(), spot.features.data(), errors[i], kWidth);
    add_scaled(for_query[1].data(), contexts_[i].sum.data(), errors[i], kWidth);
    add_scaled(spot.gradient.data(), query_[0].data(), errors[i], kWidth);
    learn_context(moves[i], contexts_[i], errors[i]);
  }
  learn_query(for_query);
}

}  // namespace inarow::train

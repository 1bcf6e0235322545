#include "lab/train/feature_field.hpp"

#include "engine/eval/kernel.hpp"

namespace inarow::train {
namespace {

namespace eval = engine::eval;
namespace five = engine::five;
using eval::kWidth;

constexpr float kFeatureBound = real(eval::kFeatureLimit, eval::kRowShift);
constexpr float kAlongBound = real(eval::kFeatureLimit, eval::kCoarseShift);
constexpr float kPoolShare = real(1, eval::kPoolShift - eval::kRowShift);
constexpr float kAlongShare = real(1, eval::kContextShift - eval::kRowShift - eval::kCoarseShift);

template <class Visit>
void for_each_in_line(five::Square centre, int direction, Visit visit) {
  for (int offset = -eval::kContextReach; offset <= eval::kContextReach; ++offset) {
    visit(centre + offset * five::kSteps[direction]);
  }
}

}  // namespace

void FeatureField::start_game(const five::Board& board) {
  board_ = &board;
  pool_ = pool_gradient_ = {};
  for (const Point point : board.rules().points()) {
    if (board.at(point) == Cell::kEmpty) open(five::square_of(point));
  }
}

void FeatureField::follow() {
  close(board_->last_move());
  for (const five::Board::Change& change : board_->last_changes()) {
    if (board_->window(change.square, change.direction) == change.old_window()) continue;
    close(change.square);
    open(change.square);
  }
}

void FeatureField::finish_game() {
  for (const Point point : board_->rules().points()) close(five::square_of(point));
}

void FeatureField::open(five::Square square) {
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

void FeatureField::close(five::Square square) {
  Spot& spot = spots_[square];
  if (!std::exchange(spot.open, false)) return;
  add_scaled(pool_.data(), spot.features.data(), -kPoolShare, kWidth);
  add_scaled(spot.gradient.data(), pool_gradient_.data(), 1, kWidth);
  drop_where_clipped(spot.gradient, spot.features, kFeatureBound);
  for (const int window : spot.windows)
    model_.rows.add_gradient(window, spot.gradient, gradients_.rows);
  spot.features = {};
}

FeatureField::Context FeatureField::context(five::Square square) const {
  Context context{};
  for (int direction = 0; direction < 4; ++direction) {
    RealRow along{};
    for_each_in_line(square, direction, [&](five::Square other) {
      add_scaled(along.data(), spots_[other].features.data(), 1, kWidth);
    });
    clip(along, kAlongBound);
    context.along[direction] = along;
    model_.gates.add_row(board_->window(square, direction), context.gates[direction]);
#pragma omp simd
    for (int i = 0; i < kWidth; ++i) {
      context.sum[i] += kAlongShare * along[i] * context.gates[direction][i];
    }
  }
  return context;
}

void FeatureField::backward_pool(const RealRow& gradient) {
  add_scaled(pool_gradient_.data(), gradient.data(), kPoolShare, kWidth);
}

void FeatureField::backward_features(five::Square square, const RealRow& gradient) {
  add_scaled(spots_[square].gradient.data(), gradient.data(), 1, kWidth);
}

void FeatureField::backward_context(five::Square square, const Context& context,
                                    const RealRow& gradient) {
  for (int direction = 0; direction < 4; ++direction) {
    RealRow for_gate;
    RealRow for_along;
#pragma omp simd
    for (int i = 0; i < kWidth; ++i) {
      for_gate[i] = kAlongShare * gradient[i] * context.along[direction][i];
      for_along[i] = kAlongShare * gradient[i] * context.gates[direction][i];
    }
    model_.gates.add_gradient(board_->window(square, direction), for_gate, gradients_.gates);
    drop_where_clipped(for_along, context.along[direction], kAlongBound);
    for_each_in_line(square, direction,
                     [&](five::Square other) { backward_features(other, for_along); });
  }
}

}  // namespace inarow::train

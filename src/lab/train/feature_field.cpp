#include "lab/train/feature_field.hpp"

#include "engine/eval/kernel.hpp"

namespace inarow::train {
namespace {

namespace eval = engine::eval;
namespace five = engine::five;
using eval::kChannels;
using eval::kWidth;

constexpr float kFeatureBound = real(eval::kFeatureLimit, eval::kRowShift);
constexpr float kAlongBound = real(eval::kFeatureLimit, eval::kCoarseShift);
constexpr float kPoolShare = real(1, eval::kPoolShift - eval::kRowShift);
constexpr float kAlongShare = real(1, eval::kContextShift - eval::kRowShift - eval::kCoarseShift);

/// Calls `visit(square, place of its factors)` for the empty cells of a line's two rays.
template <class Visit>
void for_each_in_line(const five::Board& board, five::Square centre, int direction, Visit visit) {
  std::array<std::pair<five::Square, int>, 2 * eval::kRayLength + 1> cells;
  int count = 0;
  for (const eval::Ray ray : eval::rays_from(board, centre, direction)) {
    for (int i = 0; i < eval::kRayLength; ++i) {
      cells[count] = {centre + (i + 1) * ray.step, (ray.first_cell + i) * kWidth};
      count += board.is_empty(cells[count].first);
    }
  }
  for (int i = 0; i < count; ++i) visit(cells[i].first, cells[i].second);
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
    if (board_->window(change.slot) == change.old_window()) continue;
    close(change.square());
    open(change.square());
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

inline void FeatureField::add_weighed(RealRow& sum, const RealRow& features, int place) const {
  for (int side = 0; side < 2; ++side) {
    const int factors = place + (side ^ index_of(board_->mover())) * kChannels;
    add_products(&sum[side * kChannels], &features[side * kChannels],
                 model_.neighbours.weights_from(factors), kChannels);
  }
}

inline void FeatureField::backward_weighed(const RealRow& gradient, const RealRow& features,
                                           int place, RealRow& for_features) {
  for (int side = 0; side < 2; ++side) {
    const int factors = place + (side ^ index_of(board_->mover())) * kChannels;
    add_products(&gradients_.neighbours[factors], &features[side * kChannels],
                 &gradient[side * kChannels], kChannels);
  }
  add_weighed(for_features, gradient, place);
}

FeatureField::Context FeatureField::context(five::Square square) const {
  Context context{};
  for (int direction = 0; direction < 4; ++direction) {
    RealRow along = features(square);
    for_each_in_line(*board_, square, direction, [&](five::Square other, int place) {
      add_weighed(along, features(other), place);
    });
    clip(along, kAlongBound, -kAlongBound);
    context.along[direction] = along;
    model_.gates.add_row(board_->window(square, direction), context.gates[direction]);
    add_products(context.sum.data(), along.data(), context.gates[direction].data(), kWidth);
  }
  for (const int step : eval::kKnightSteps) {
    add_scaled(context.around.data(), features(square + step).data(), 1, kWidth);
  }
  clip(context.around, kAlongBound);
  add_weighed(context.sum, context.around, NeighbourModel::kKnightsStart);
  for (float& number : context.sum) number *= kAlongShare;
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
  RealRow for_sum{};
  add_scaled(for_sum.data(), gradient.data(), kAlongShare, kWidth);
  for (int direction = 0; direction < 4; ++direction) {
    RealRow for_gate{};
    RealRow for_along{};
    add_products(for_gate.data(), for_sum.data(), context.along[direction].data(), kWidth);
    add_products(for_along.data(), for_sum.data(), context.gates[direction].data(), kWidth);
    model_.gates.add_gradient(board_->window(square, direction), for_gate, gradients_.gates);
    drop_where_clipped(for_along, context.along[direction], kAlongBound, -kAlongBound);
    backward_features(square, for_along);
    for_each_in_line(*board_, square, direction, [&](five::Square other, int place) {
      backward_weighed(for_along, features(other), place, spots_[other].gradient);
    });
  }
  RealRow for_around{};
  backward_weighed(for_sum, context.around, NeighbourModel::kKnightsStart, for_around);
  drop_where_clipped(for_around, context.around, kAlongBound);
  for (const int step : eval::kKnightSteps) backward_features(square + step, for_around);
}

}  // namespace inarow::train

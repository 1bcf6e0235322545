#include "lab/train/network_pass.hpp"

namespace inarow::train {
namespace {

namespace eval = engine::eval;
namespace five = engine::five;
using eval::kHidden;
using eval::kQuerySize;
using eval::kWidth;

constexpr float kHiddenBound = real(eval::kHeadLimit, eval::kHeadShift);
constexpr float kSharpBound = real(eval::kSharpLimit, eval::kHeadShift + eval::kSharpDrop);
constexpr float kSharpShare = real(1, eval::kSharpDrop);
constexpr int kOutlookStart = 2 * kWidth;

int output_start(eval::Output which, int layer) {
  return head::kOutputWeights.start + (2 * which + layer) * kHidden;
}

}  // namespace

template <int kInputs, int kOutputs>
NetworkPass::Reals<kOutputs> NetworkPass::run_layer(int start, const float* inputs,
                                                    const float* biases) const {
  Reals<kOutputs> sums;
  std::copy_n(biases, kOutputs, sums.begin());
  for (int i = 0; i < kInputs; ++i) {
    add_scaled(sums.data(), head_ + start + i * kOutputs, inputs[i], kOutputs);
  }
  return sums;
}

template <int kInputs, int kOutputs>
NetworkPass::Reals<kInputs> NetworkPass::backward_layer(int start, const float* inputs,
                                                        const Reals<kOutputs>& gradient) {
  Reals<kInputs> for_inputs;
  for (int i = 0; i < kInputs; ++i, start += kOutputs) {
    add_scaled(head_gradients_ + start, gradient.data(), inputs[i], kOutputs);
    for_inputs[i] = dot(head_ + start, gradient.data(), kOutputs);
  }
  return for_inputs;
}

RealRow NetworkPass::turned(const float* channels) const {
  const int split = index_of(field.board().mover()) * eval::kChannels;
  RealRow row;
  std::copy_n(channels + split, eval::kChannels, row.begin());
  std::copy_n(channels + eval::kChannels - split, eval::kChannels, row.begin() + eval::kChannels);
  return row;
}

std::array<int, 3> NetworkPass::bias_starts() const {
  const five::Board& board = field.board();
  return {head::kCommonBias.start,
          head::kMoverBiases.start + kHidden * eval::threat_summary(board, board.mover()),
          head::kOpponentBiases.start + kHidden * eval::threat_summary(board, board.opponent())};
}

int NetworkPass::query_bias_start() const {
  return head::kQueryBiases.start + pressure_ * kQuerySize;
}

NetworkPass::Description& NetworkPass::describe(five::Square square) {
  const auto known = std::ranges::find(points_, square, &Description::square);
  if (known != points_.end()) return *known;
  Description& point = points_.emplace_back();
  point.square = square;
  point.context = field.context(square);
  point.inputs = turned(field.features(square).data());
  const RealRow context = turned(point.context.sum.data());
  std::ranges::copy(point.inputs, point.numbers.begin());
  std::ranges::copy(context, &point.numbers[kWidth]);
  add_scaled(point.inputs.data(), context.data(), 1, kWidth);
  Hidden outlook = run_layer<kWidth, kHidden>(head::kOutlookLayer.start, point.inputs.data(),
                                              head_ + head::kOutlookBiases.start);
  clip(outlook, kHiddenBound);
  std::ranges::copy(outlook, &point.numbers[kOutlookStart]);
  return point;
}

void NetworkPass::backward_description(const Description& point) {
  Hidden outlook;
  Hidden for_outlook;
  std::copy_n(&point.numbers[kOutlookStart], kHidden, outlook.begin());
  std::copy_n(&point.gradient[kOutlookStart], kHidden, for_outlook.begin());
  drop_where_clipped(for_outlook, outlook, kHiddenBound);
  add_scaled(head_gradients_ + head::kOutlookBiases.start, for_outlook.data(), 1, kHidden);
  auto for_features =
      backward_layer<kWidth, kHidden>(head::kOutlookLayer.start, point.inputs.data(), for_outlook);
  auto for_context = for_features;
  add_scaled(for_features.data(), point.gradient.data(), 1, kWidth);
  add_scaled(for_context.data(), &point.gradient[kWidth], 1, kWidth);
  field.backward_features(point.square, turned(for_features.data()));
  field.backward_context(point.square, point.context, turned(for_context.data()));
}

void NetworkPass::forward() {
  const five::Board& board = field.board();
  const auto perspective = eval::perspective_of(board.rules().rule(), board.mover());
  head_ = model_.head(perspective);
  head_gradients_ = &gradients_.heads[NetworkModel::offset(perspective)];

  five::SquareList sharp;
  board.find_sharp(sharp);
  points_.clear();
  sharp_count_ = sharp.size();
  sharp_sum_ = {};
  for (const five::Square square : sharp) {
    add_scaled(sharp_sum_.data(), &describe(square).numbers[kOutlookStart], kSharpShare, kHidden);
  }
  clip(sharp_sum_, kSharpBound);
  std::ranges::copy(turned(field.pool().data()), inputs_.begin());
  std::ranges::copy(sharp_sum_, &inputs_[kWidth]);

  Hidden biases{};
  for (const int start : bias_starts()) add_scaled(biases.data(), head_ + start, 1, kHidden);
  hidden_[0] =
      run_layer<kWidth + kHidden, kHidden>(head::kFirstLayer.start, inputs_.data(), biases.data());
  clip(hidden_[0], kHiddenBound);
  hidden_[1] = run_layer<kHidden, kHidden>(head::kSecondLayer.start, hidden_[0].data(),
                                           head_ + head::kSecondBiases.start);
  clip(hidden_[1], kHiddenBound);
  hidden_gradient_ = {};
}

void NetworkPass::backward() {
  auto& [for_first, for_second] = hidden_gradient_;
  drop_where_clipped(for_second, hidden_[1], kHiddenBound);
  add_scaled(head_gradients_ + head::kSecondBiases.start, for_second.data(), 1, kHidden);
  const Hidden through_second =
      backward_layer<kHidden, kHidden>(head::kSecondLayer.start, hidden_[0].data(), for_second);
  add_scaled(for_first.data(), through_second.data(), 1, kHidden);

  drop_where_clipped(for_first, hidden_[0], kHiddenBound);
  for (const int start : bias_starts()) {
    add_scaled(head_gradients_ + start, for_first.data(), 1, kHidden);
  }
  const auto for_inputs =
      backward_layer<kWidth + kHidden, kHidden>(head::kFirstLayer.start, inputs_.data(), for_first);
  field.backward_pool(turned(for_inputs.data()));

  Hidden for_sharp_sum;
  std::copy_n(&for_inputs[kWidth], kHidden, for_sharp_sum.begin());
  drop_where_clipped(for_sharp_sum, sharp_sum_, kSharpBound);
  for (int i = 0; i < sharp_count_; ++i) {
    add_scaled(&points_[i].gradient[kOutlookStart], for_sharp_sum.data(), kSharpShare, kHidden);
  }
  for (const Description& point : points_) backward_description(point);
}

float NetworkPass::output(eval::Output which) const {
  return dot(hidden_[0].data(), head_ + output_start(which, 0), kHidden) +
         dot(hidden_[1].data(), head_ + output_start(which, 1), kHidden);
}

void NetworkPass::backward_output(eval::Output which, float error) {
  for (int layer = 0; layer < 2; ++layer) {
    const int start = output_start(which, layer);
    add_scaled(head_gradients_ + start, hidden_[layer].data(), error, kHidden);
    add_scaled(hidden_gradient_[layer].data(), head_ + start, error, kHidden);
  }
}

void NetworkPass::score_moves(five::Pressure pressure, const five::SquareList& moves,
                              float* scores) {
  pressure_ = static_cast<int>(pressure);
  query_ = run_layer<kHidden, kQuerySize>(head::kQueryLayer.start, hidden_[0].data(),
                                          head_ + query_bias_start());
  for (const five::Square move : moves) {
    *scores++ = dot(query_.data(), describe(move).numbers.data(), kQuerySize) +
                head_[head::kBonuses.start + pressure_];
  }
}

void NetworkPass::backward_moves(const five::SquareList& moves, const float* errors) {
  Query for_query{};
  for (int i = 0; i < moves.size(); ++i) {
    Description& point = describe(moves[i]);
    head_gradients_[head::kBonuses.start + pressure_] += errors[i];
    add_scaled(for_query.data(), point.numbers.data(), errors[i], kQuerySize);
    add_scaled(point.gradient.data(), query_.data(), errors[i], kQuerySize);
  }
  add_scaled(head_gradients_ + query_bias_start(), for_query.data(), 1, kQuerySize);
  const Hidden through_query =
      backward_layer<kHidden, kQuerySize>(head::kQueryLayer.start, hidden_[0].data(), for_query);
  add_scaled(hidden_gradient_[0].data(), through_query.data(), 1, kHidden);
}

}  // namespace inarow::train

#include "lab/train/network_model.hpp"

namespace inarow::train {
namespace {

namespace eval = engine::eval;

std::int16_t fixed(float value) {
  return static_cast<std::int16_t>(std::clamp<long>(std::lround(value * (1 << eval::kHeadShift)),
                                                    -eval::kHeadLimit, eval::kHeadLimit));
}

template <int kInputs, int kOutputs>
void round_into(eval::Layer<kInputs, kOutputs>& layer, const float* weights) {
  for (int i = 0; i < kInputs * kOutputs; ++i) {
    layer.weights[layer.place(i / kOutputs, i % kOutputs)] = fixed(weights[i]);
  }
}

void round_into(eval::Head& out, const float* weights) {
  using namespace head;
  round_into(out.hidden, weights + kHiddenLayer.start);
  round_into(out.query, weights + kQueryLayer.start);
  for (int i = 0; i < kMoverBiases.size; ++i) {
    out.mover_biases[i / kHidden][i % kHidden] =
        fixed(weights[kMoverBiases.start + i] + weights[kCommonBias.start + i % kHidden]);
    out.waiter_biases[i / kHidden][i % kHidden] = fixed(weights[kWaiterBiases.start + i]);
  }
  for (int i = 0; i < kQueryBiases.size; ++i) {
    out.query_biases[i / (2 * kWidth)][i % (2 * kWidth)] = fixed(weights[kQueryBiases.start + i]);
  }
  std::transform(weights + kValue.start, weights + kValue.next(0).start, out.value.begin(), fixed);
  std::transform(weights + kBonuses.start, weights + kSize, out.shortlist_bonuses.begin(), fixed);
}

}  // namespace

NetworkModel::NetworkModel(Random& random)
    : rows(true, random), gates(false, random), heads_(own_.values.size()) {
  for (const auto& [section, spread] : {std::pair(head::kHiddenLayer, 0.1F),
                                        {head::kValue, 0.1F},
                                        {head::kQueryLayer, 0.03F},
                                        {head::kQueryBiases, 0.1F}}) {
    shared_.randomise(section.start, section.size, spread, random);
  }
  sum_heads();
}

void NetworkModel::step(float pace) {
  rows.step(pace);
  gates.step(pace);
  for (int view = 0; view < eval::kViewCount; ++view) {
    add_scaled(shared_.gradients.data(), &own_.gradients[view * head::kSize], 1, head::kSize);
  }
  shared_.step(0, head::kSize, {0.003F, 0.02F}, pace);
  own_.step(0, eval::kViewCount * head::kSize, {0.001F, 1.0F}, pace);
  sum_heads();
}

void NetworkModel::sum_heads() {
  for (int view = 0; view < eval::kViewCount; ++view) {
    for (int i = 0; i < head::kSize; ++i) {
      heads_[view * head::kSize + i] = shared_.values[i] + own_.values[view * head::kSize + i];
    }
  }
}

std::shared_ptr<eval::Network> NetworkModel::rounded() const {
  auto network = std::make_shared<eval::Network>();
  network->rows = rows.rounded();
  network->gates = gates.rounded();
  for (int view = 0; view < eval::kViewCount; ++view) {
    round_into(network->heads[view], &heads_[view * head::kSize]);
  }
  return network;
}

}  // namespace inarow::train

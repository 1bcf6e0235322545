#include "lab/train/network_model.hpp"

namespace inarow::train {
namespace {

namespace eval = engine::eval;

std::int16_t fixed(float value) {
  return static_cast<std::int16_t>(std::clamp<long>(std::lround(value * (1 << eval::kHeadShift)),
                                                    -eval::kHeadLimit, eval::kHeadLimit));
}

/// Visits each of a Head's stored numbers with its place among the real ones.
template <class Head, class Visit>
void for_each_weight(Head& stored, Visit visit) {
  using namespace head;
  const auto run = [&](auto& numbers, int start) {
    for (int i = 0; i < std::ssize(numbers); ++i) visit(numbers[i], start + i);
  };
  const auto runs = [&](auto& lists, Section section) {
    const auto length = static_cast<int>(lists[0].size());
    for (int i = 0; i < std::ssize(lists); ++i) run(lists[i], section.start + i * length);
  };
  const auto layer = [&](auto& part, Section section, int outputs) {
    for (int i = 0; i < section.size; ++i) {
      visit(part.weights[part.place(i / outputs, i % outputs)], section.start + i);
    }
  };
  layer(stored.outlook, kOutlookLayer, kHidden);
  layer(stored.first, kFirstLayer, kHidden);
  layer(stored.second, kSecondLayer, kHidden);
  layer(stored.query, kQueryLayer, kQuerySize);
  run(stored.outlook_biases, kOutlookBiases.start);
  run(stored.second_biases, kSecondBiases.start);
  runs(stored.mover_biases, kMoverBiases);
  runs(stored.opponent_biases, kOpponentBiases);
  runs(stored.outputs, kOutputWeights);
  runs(stored.query_biases, kQueryBiases);
  for (int i = 0; i < kBonuses.size; ++i) visit(stored.shortlist_bonuses[i], kBonuses.start + i);
}

void round_into(eval::Head& stored, const float* weights) {
  std::vector<float> folded(weights, weights + head::kSize);
  for (int i = 0; i < head::kMoverBiases.size; ++i) {
    folded[head::kMoverBiases.start + i] += weights[head::kCommonBias.start + i % head::kHidden];
  }
  for_each_weight(stored, [&](std::int16_t& number, int at) { number = fixed(folded[at]); });
}

}  // namespace

NetworkModel::NetworkModel(Random& random) : rows(true, random), gates(false, random) {
  for (const auto& [section, spread] : {std::pair(head::kOutlookLayer, 0.15F),
                                        {head::kFirstLayer, 0.1F},
                                        {head::kSecondLayer, 0.15F},
                                        {head::kOutputWeights, 0.1F},
                                        {head::kQueryLayer, 0.03F},
                                        {head::kQueryBiases, 0.1F}}) {
    shared_.randomise(section.start, section.size, spread, random);
  }
  sum_heads();
}

NetworkModel::NetworkModel(const eval::Network& start)
    : rows(true, start.rows), gates(false, start.gates), neighbours(start.neighbours) {
  for (int perspective = 0; perspective < eval::kPerspectiveCount; ++perspective) {
    for_each_weight(start.heads[perspective], [&](int number, int at) {
      start_[perspective * head::kSize + at] = real(number, eval::kHeadShift);
    });
  }
  sum_heads();
}

void NetworkModel::step(NetworkGradients& gradients, float learning_rate) {
  rows.step(gradients.rows, learning_rate);
  gates.step(gradients.gates, learning_rate);
  neighbours.step(gradients.neighbours, learning_rate);
  pour(gradients.heads, own_.gradients);
  for (int perspective = 0; perspective < eval::kPerspectiveCount; ++perspective) {
    add_scaled(shared_.gradients.data(), &own_.gradients[perspective * head::kSize], 1,
               head::kSize);
  }
  shared_.step(0, head::kSize, {0.003F, 0.02F}, learning_rate);
  own_.step(0, eval::kPerspectiveCount * head::kSize, {0.001F, 1.0F}, learning_rate);
  sum_heads();
}

void NetworkModel::sum_heads() {
  for (int perspective = 0; perspective < eval::kPerspectiveCount; ++perspective) {
    for (int i = 0; i < head::kSize; ++i) {
      const int at = perspective * head::kSize + i;
      heads_[at] = start_[at] + shared_.values[i] + own_.values[at];
    }
  }
}

std::shared_ptr<eval::Network> NetworkModel::rounded() const {
  auto network = std::make_shared<eval::Network>();
  rows.round_into(network->rows);
  gates.round_into(network->gates);
  network->neighbours = neighbours.rounded();
  for (int perspective = 0; perspective < eval::kPerspectiveCount; ++perspective) {
    round_into(network->heads[perspective], &heads_[perspective * head::kSize]);
  }
  return network;
}

}  // namespace inarow::train

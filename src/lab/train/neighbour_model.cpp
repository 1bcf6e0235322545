#include "lab/train/neighbour_model.hpp"

namespace inarow::train {
namespace {

namespace eval = engine::eval;

int neighbour_shift(int place) {
  return place < NeighbourModel::kKnightsStart ? eval::kRayShift : eval::kRowShift;
}

}  // namespace

NeighbourModel::NeighbourModel(const eval::Neighbours& start) {
  int place = 0;
  eval::for_each_factor(start, [&](int number) {
    start_[place] = real(number, neighbour_shift(place));
    ++place;
  });
  weights_ = start_;
}

void NeighbourModel::step(std::vector<float>& gradients, float learning_rate) {
  pour(gradients, changes_.gradients);
  changes_.step(0, kKnightsStart, {0.05F, 0.02F}, learning_rate);
  changes_.step(kKnightsStart, eval::kWidth, {0.005F, 0.05F}, learning_rate);
  for (int place = 0; place < kSize; ++place) {
    const float bound = real(eval::kFactorLimit, neighbour_shift(place));
    weights_[place] = between(start_[place] + changes_.values[place], -bound, bound);
    changes_.values[place] = weights_[place] - start_[place];
  }
}

eval::Neighbours NeighbourModel::rounded() const {
  eval::Neighbours neighbours;
  int place = 0;
  eval::for_each_factor(neighbours, [&](std::int16_t& number) {
    number =
        static_cast<std::int16_t>(std::lround(weights_[place] / real(1, neighbour_shift(place))));
    ++place;
  });
  return neighbours;
}

}  // namespace inarow::train

#include "lab/train/row_model.hpp"

#include <map>

namespace inarow::train {
namespace {

using engine::eval::kWindowCount;

constexpr float kRowUnit = 1 << engine::eval::kRowShift;
constexpr float kRowBound = engine::eval::kRowLimit / kRowUnit;
constexpr AdamWeights::Hyperparameters kOwn{0.0025F, 1.0F};
constexpr AdamWeights::Hyperparameters kShared{0.005F, 0.05F};

int either_way(int window) { return std::min(window, engine::eval::mirrored(window)); }

template <Cell kEnemy>
int up_to_enemy(int window) {
  return either_way(engine::eval::repainted(
      window, [](Cell cell) { return cell == kEnemy ? Cell::kEdge : cell; }));
}

bool has_stones(int window) {
  return window != engine::eval::repainted(window, [](Cell) { return Cell::kEmpty; });
}

}  // namespace

RowModel::RowModel(bool quiet_when_empty) : half_of_(kWindowCount) {
  const auto& patterns = engine::five::LineTable::of(Rule::kFreestyle).both();
  std::map<std::pair<int, int>, int> numbers;
  for (int window = 0; window < kWindowCount; ++window) {
    if (either_way(window) != window) {
      half_of_[window][0] = half_of_[either_way(window)][0];
      continue;
    }
    half_of_[window][0] = static_cast<std::uint16_t>(halves_.size());
    Half half{{window, patterns[window], up_to_enemy<Cell::kWhite>(window),
               up_to_enemy<Cell::kBlack>(window)},
              quiet_when_empty && !has_stones(window) ? 0 : kRowBound};
    for (int kind = 0; kind < std::ssize(half.factors); ++kind) {
      const auto [entry, is_new] = numbers.try_emplace({kind, half.factors[kind]}, numbers.size());
      if (is_new) hyperparameters_.push_back(kind == 0 ? kOwn : kShared);
      half.factors[kind] = entry->second;
    }
    halves_.push_back(half);
  }
  for (int window = 0; window < kWindowCount; ++window) {
    half_of_[window][1] = half_of_[engine::eval::recoloured(window)][0];
  }
  factors_ = AdamWeights(static_cast<int>(hyperparameters_.size()) * kChannels);
  start_.resize(halves_.size());
  weights_.resize(halves_.size() * kChannels);
}

RowModel::RowModel(bool quiet_when_empty, Random& random) : RowModel(quiet_when_empty) {
  for (int factor = 0; factor < std::ssize(hyperparameters_); ++factor) {
    if (hyperparameters_[factor] == kShared)
      factors_.randomise(factor * kChannels, kChannels, 0.08F, random);
  }
  sum_factors();
}

RowModel::RowModel(bool quiet_when_empty, const engine::eval::RowTable& start)
    : RowModel(quiet_when_empty) {
  for (int window = 0; window < kWindowCount; ++window) {
    for (int i = 0; i < kChannels; ++i) {
      start_[half_of_[window][0]][i] = real(start[window][i][0], engine::eval::kRowShift);
    }
  }
  sum_factors();
}

void RowModel::step(std::vector<float>& gradients, float learning_rate) {
  std::vector<bool> moved(hyperparameters_.size());
  for (int half = 0; half < std::ssize(halves_); ++half) {
    Channels gradient;
    std::copy_n(&gradients[half * kChannels], kChannels, gradient.begin());
    if (dot(gradient.data(), gradient.data(), kChannels) == 0) continue;
    std::fill_n(&gradients[half * kChannels], kChannels, 0);
    pass_gradient_to_factors(half, gradient, moved);
  }
  for (int factor = 0; factor < std::ssize(hyperparameters_); ++factor) {
    if (moved[factor])
      factors_.step(factor * kChannels, kChannels, hyperparameters_[factor], learning_rate);
  }
  sum_factors();
}

void RowModel::pass_gradient_to_factors(int half, Channels gradient, std::vector<bool>& moved) {
  const float ceiling = halves_[half].ceiling;
#pragma omp simd
  for (int i = 0; i < kChannels; ++i) {
    // A clipped value may only come back.
    const float least = weights_[half * kChannels + i] >= ceiling ? 0 : gradient[i];
    const float most = weights_[half * kChannels + i] <= -kRowBound ? 0 : gradient[i];
    gradient[i] = between(gradient[i], least, most);
  }
  for (const int factor : halves_[half].factors) {
    add_scaled(&factors_.gradients[factor * kChannels], gradient.data(), 1, kChannels);
    moved[factor] = true;
  }
}

void RowModel::sum_factors() {
  for (std::size_t half = 0; half < halves_.size(); ++half) {
    Channels sum = start_[half];
    for (const int factor : halves_[half].factors) {
      add_scaled(sum.data(), &factors_.values[factor * kChannels], 1, kChannels);
    }
    const float ceiling = halves_[half].ceiling;
#pragma omp simd
    for (int i = 0; i < kChannels; ++i)
      weights_[half * kChannels + i] = between(sum[i], -kRowBound, ceiling);
  }
}

void RowModel::round_into(engine::eval::RowTable& rows) const {
  for (int window = 0; window < kWindowCount; ++window) {
    RealRow row{};
    add_row(window, row);
    for (int i = 0; i < engine::eval::kWidth; ++i) {
      rows[window][i % kChannels][i / kChannels] =
          static_cast<std::int8_t>(std::lround(row[i] * kRowUnit));
    }
  }
}

}  // namespace inarow::train

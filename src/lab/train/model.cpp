#include "lab/train/model.hpp"

#include <cmath>
#include <map>

namespace inarow::train {
namespace {

namespace eval = engine::eval;
namespace five = engine::five;

/// Names a factor: what kind it is, and up to three numbers that pick one of that kind.
using FactorKey = std::array<int, 4>;
enum FactorKind { kPrivate, kOnePattern, kTwoPatterns, kWholeCode, kThreatKind, kSummaryPair };

bool within(const eval::Section& section, int index) {
  return index >= section.start && index < section.start + section.size;
}

void add_code_keys(int table, five::Code code, std::vector<FactorKey>& keys) {
  const auto& patterns = five::CodeBook::shared().patterns_of[code];
  keys.push_back({kWholeCode, table, code});
  keys.push_back({kThreatKind, table, static_cast<int>(five::threat_of(code, false))});
  for (int i = 0; i < 4 && patterns[i] >= five::Pattern::kTwo; ++i) {
    keys.push_back({kOnePattern, table, static_cast<int>(patterns[i])});
    for (int j = i + 1; j < 4; ++j) {
      keys.push_back(
          {kTwoPatterns, table, static_cast<int>(patterns[i]), static_cast<int>(patterns[j])});
    }
  }
}

/// Every pair of the threats that either side has, and each threat alone.
void add_summary_keys(int both_summaries, std::vector<FactorKey>& keys) {
  constexpr int kAlwaysSet = 2 * eval::kSummaryBits;
  const int bits = both_summaries | 1 << kAlwaysSet;
  for (int i = 0; i <= kAlwaysSet; ++i) {
    for (int j = i; j <= kAlwaysSet; ++j) {
      if ((bits >> i & bits >> j & 1) != 0) keys.push_back({kSummaryPair, i, j});
    }
  }
}

std::vector<FactorKey> keys_of(int index) {
  std::vector<FactorKey> keys{{kPrivate, index}};
  for (const auto& section :
       {eval::kMoverCodes, eval::kOpponentCodes, eval::kBuilds, eval::kBlocks}) {
    if (!within(section, index)) continue;
    const auto code = static_cast<five::Code>((index - section.start) % five::kCodeCount);
    if (index < eval::kSummaries.start) {
      // Untouched points stay worthless, so that the value does not depend on the board's size.
      keys.clear();
      if (five::CodeBook::shared().patterns_of[code][0] < five::Pattern::kTwo) return keys;
    }
    add_code_keys(section.start, code, keys);
  }
  if (within(eval::kSummaries, index)) add_summary_keys(index - eval::kSummaries.start, keys);
  return keys;
}

/// What a weight's log-odds are multiplied by in the tables.
float scale_of(int index) {
  return index < eval::kBuilds.start ? eval::kValueScale : eval::kPolicyScale;
}

}  // namespace

Model::Model()
    : factors_of_(eval::kWeightCount),
      start_(eval::kPerspectiveCount * eval::kWeightCount),
      weights_(start_),
      seen_(weights_.size()) {
  std::map<FactorKey, int> numbers;
  for (int index = 0; index < eval::kWeightCount; ++index) {
    // A position sums dozens of code values, so they are small and must move slowly.
    const bool summed = index < eval::kSummaries.start;
    const float rate = summed ? 0.0012F : index < eval::kBuilds.start ? 0.004F : 0.012F;
    for (const FactorKey& key : keys_of(index)) {
      const auto [entry, is_new] = numbers.try_emplace(key, static_cast<int>(numbers.size()));
      const bool rare = key[0] == kPrivate || key[0] == kWholeCode;
      if (is_new) factors_.push_back({rate, (rare ? 20.0F : 4.0F) * (summed ? 8.0F : 1.0F)});
      factors_of_[index].push_back(entry->second);
    }
  }
  factors_per_perspective_ = static_cast<int>(factors_.size());
  const auto shared = factors_;
  for (int perspective = 0; perspective < eval::kPerspectiveCount; ++perspective) {
    factors_.insert(factors_.end(), shared.begin(), shared.end());
  }
}

Model::Model(const eval::Tables& start) : Model() {
  for (int at = 0; at < std::ssize(start_); ++at) {
    const int index = at % eval::kWeightCount;
    start_[at] =
        static_cast<float>(start.perspectives[at / eval::kWeightCount][index]) / scale_of(index);
  }
  weights_ = start_;
}

void Model::step(std::vector<float>& gradients, float learning_rate, float share) {
  for (std::size_t at = 0; at < weights_.size(); ++at) {
    if (gradients[at] == 0) continue;
    seen_[at] = true;
    Factor* own = &factors_[(at / eval::kWeightCount + 1) * factors_per_perspective_];
    for (const int factor : factors_of_[at % eval::kWeightCount]) {
      factors_[factor].gradient += gradients[at];
      own[factor].gradient += gradients[at];
    }
    gradients[at] = 0;
  }
  constexpr float kMomentumDecay = 0.9F;
  constexpr float kEnergyDecay = 0.99F;
  // Large beside one sample's gradient, so that rare factors take small steps.
  constexpr float kDamping = 0.3F;
  const float warm_up = std::min(1.0F, static_cast<float>(++steps_) / 30);
  for (Factor& factor : factors_) {
    if (factor.gradient == 0 && factor.energy == 0) continue;
    const float gradient = factor.gradient + share * factor.stiffness * factor.value;
    factor.gradient = 0;
    factor.momentum += (1 - kMomentumDecay) * (gradient - factor.momentum);
    factor.energy += (1 - kEnergyDecay) * (gradient * gradient - factor.energy);
    factor.value -= warm_up * learning_rate * factor.rate * factor.momentum /
                    (std::sqrt(factor.energy) + kDamping);
  }
  // Weights never met so far matter only at the end.
  sum_factors(learning_rate > 0);
}

void Model::sum_factors(bool only_seen) {
  for (std::size_t at = 0; at < weights_.size(); ++at) {
    if (only_seen && !seen_[at]) continue;
    const Factor* own = &factors_[(at / eval::kWeightCount + 1) * factors_per_perspective_];
    float sum = start_[at];
    for (const int factor : factors_of_[at % eval::kWeightCount]) {
      sum += factors_[factor].value + own[factor].value;
    }
    weights_[at] = sum;
  }
}

SharedTables Model::rounded() const {
  auto tables = std::make_shared<eval::Tables>();
  for (std::size_t at = 0; at < weights_.size(); ++at) {
    const auto index = static_cast<int>(at % eval::kWeightCount);
    tables->perspectives[at / eval::kWeightCount][index] = static_cast<std::int16_t>(
        std::clamp(std::lround(weights_[at] * scale_of(index)), -8000L, 8000L));
  }
  return tables;
}

}  // namespace inarow::train

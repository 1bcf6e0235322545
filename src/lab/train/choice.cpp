#include "lab/train/choice.hpp"

#include <algorithm>
#include <cmath>

namespace inarow::train {
namespace {

/// The part of a move's label that goes to its follow-up, where that can be played already.
constexpr float kFollowUpShare = 0.28F;

}  // namespace

float Choice::compare(const MoveNumbers& scores, MoveNumbers& errors) const {
  const float top = *std::max_element(scores.begin(), scores.begin() + count);
  float total = 0;
  for (int i = 0; i < count; ++i) total += errors[i] = std::exp(std::max(scores[i] - top, -30.0F));
  for (int i = 0; i < count; ++i) errors[i] *= weight / total;
  errors[best] -= weight * (1 - kFollowUpShare);
  errors[follow_up] -= weight * kFollowUpShare;
  return weight *
         (top + std::log(total) - std::lerp(scores[best], scores[follow_up], kFollowUpShare));
}

void Choice::stress_surprise(MoveNumbers& errors) const {
  // An error is the move's chance less its label.
  const float chance = errors[best] / weight + (follow_up == best ? 1 : 1 - kFollowUpShare);
  const float stress = 1.7F - 1.1F * chance;
  for (int i = 0; i < count; ++i) errors[i] *= stress;
}

}  // namespace inarow::train

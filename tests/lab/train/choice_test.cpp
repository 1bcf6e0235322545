#include "lab/train/choice.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace inarow::train {
namespace {

TEST(Choice, GivesTheSlopeOfItsLossByEachScore) {
  constexpr float kNudge = 0.01F;
  const MoveNumbers scores{0.3F, -1, 2, 0};
  for (const int follow_up : {1, 2}) {
    const Choice choice{4, 1, follow_up, 3.5F};
    MoveNumbers errors{};
    choice.compare(scores, errors);
    for (int i = 0; i < choice.count; ++i) {
      const auto loss_at = [&](float nudge) {
        MoveNumbers nudged = scores;
        MoveNumbers unused{};
        nudged[i] += nudge;
        return choice.compare(nudged, unused);
      };
      EXPECT_NEAR(errors[i], (loss_at(kNudge) - loss_at(-kNudge)) / (2 * kNudge), 1e-3);
    }
  }
}

TEST(Choice, StressesAllErrorsAlikeByTheBestMovesChance) {
  // The chances are 0.1, 0.1 and 0.8.
  const MoveNumbers scores{0, 0, std::log(8.0F)};
  for (const auto& [choice, stress] : {std::pair(Choice{3, 0, 0, 1}, 1.59F),
                                       {Choice{3, 0, 2, 3.5F}, 1.59F},
                                       {Choice{3, 2, 1, 0.35F}, 0.82F}}) {
    MoveNumbers errors{};
    choice.compare(scores, errors);
    MoveNumbers stressed = errors;
    choice.stress_surprise(stressed);
    for (int i = 0; i < choice.count; ++i) EXPECT_NEAR(stressed[i], stress * errors[i], 1e-5);
  }
}

}  // namespace
}  // namespace inarow::train

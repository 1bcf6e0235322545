#include "lab/train/lesson.hpp"

namespace inarow::train {
namespace {

/// How much of a label comes from later searches, which knew more.
constexpr float kHindsight = 0.94F;
/// The first turns are among scattered stones, which few positions of a search resemble.
constexpr int kEarlyTurns = 8;
constexpr float kEarlyWeight = 0.35F;
/// A move that is proven to win is no mere opinion, and a search that overlooks it pays dearly.
constexpr float kWinningWeight = 3.5F;

}  // namespace

std::vector<Lesson> lessons_of(const SelfPlayGame& game) {
  const auto count = std::ssize(game.turns);
  std::vector<Lesson> lessons(count);
  for (auto i = count - 1; i >= 0; --i) {
    const Turn& turn = game.turns[i];
    const bool lost = turn.win_rate == 0;
    const bool won = turn.win_rate == kWinRateSteps;
    Lesson& lesson = lessons[i];
    lesson.win_rate = static_cast<float>(turn.win_rate) / kWinRateSteps;
    lesson.value_weight = i < kEarlyTurns ? kEarlyWeight : 1;
    lesson.move_weight = lesson.value_weight * (lost ? 0 : won ? kWinningWeight : 1);
    // What follows an exploring move says nothing about the best one.
    if (turn.played != turn.best) continue;
    if (i + 1 < count && !lost && !won) {
      lesson.win_rate += kHindsight * (1 - lessons[i + 1].win_rate - lesson.win_rate);
    }
    if (i + 2 < count) lesson.follow_up = game.turns[i + 2].best;
  }
  return lessons;
}

}  // namespace inarow::train

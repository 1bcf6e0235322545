#include "coach/hint.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "coach/examiner.hpp"

namespace inarow::coach {
namespace {

constexpr int kHintWeight = 2;
constexpr Milliseconds kHintTime{4000};
/// A longer threat is no help to someone who asks for a hint.
constexpr int kLongestThreatToName = 5;

/// What the opponent would do if it were their turn.
std::optional<Plan> find_threatened_win(const Position& position, Examiner& examiner) {
  const Position turned = after_pass(position);
  const auto plan = plan_if_won(turned, examiner.quick_proof(turned));
  return plan && plan->moves() <= kLongestThreatToName ? plan : std::nullopt;
}

}  // namespace

void choose_area(Hint& hint) {
  const RuleSet& rules = hint.position.rules();
  if (hint.move() == kPass) {
    hint.area_last = {rules.width() - 1, rules.height() - 1};
    return;
  }
  Random random(rules.index_of(hint.move()) + kMaxPoints * hint.position.stone_count());
  const auto span = [&](int at, int size, int length) {
    const int first = std::clamp(at - random.below(length), 0, size - length);
    return std::pair(first, first + length - 1);
  };
  const auto length_for = [](int size) { return std::clamp(size / 3, 3, 5); };
  const bool tiny = rules.area() <= 16;
  const auto [left, right] =
      span(hint.move().x, rules.width(), tiny ? rules.width() : length_for(rules.width()));
  const auto [top, bottom] =
      span(hint.move().y, rules.height(), tiny ? 1 : length_for(rules.height()));
  hint.area_first = {left, top};
  hint.area_last = {right, bottom};
}

std::optional<Hint> find_hint(const Position& position, const Effort& effort,
                              const std::stop_token& stop, const Progress& progress) {
  if (position.outcome().is_over()) return std::nullopt;
  Examiner examiner(effort, kHintTime, 6 * kHintWeight + 3 * kCheckWeight / 2, stop, progress);
  const Assessment best = examiner.choose(position, {}, std::nullopt, 1, kHintWeight).best;
  Hint hint{.position = position,
            .tactic = tactic_of(position, best.line.front()),
            .line = best.line,
            .standing = best.standing,
            .plan = plan_if_won(position, best)};
  choose_area(hint);
  if (hint.plan) {
    hint.aim = Aim::kWin;
  } else if (!hint.tactic.blocks.empty()) {
    hint.aim = Aim::kBlock;
    hint.threat = hint.tactic.blocks.front();
  } else if (best.standing.verdict == engine::Verdict::kLoss) {
    hint.aim = Aim::kResist;
  } else {
    hint.plan = find_threatened_win(position, examiner);
    hint.aim = hint.plan ? Aim::kPrevent : Aim::kBuild;
  }
  return examiner.finish(hint);
}

}  // namespace inarow::coach

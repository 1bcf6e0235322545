#include "lab/check/checks.hpp"

#include "lab/check/scripts.hpp"

namespace inarow::check {
namespace {

Outcome try_script(Check check, Trial& trial) {
  try {
    script_of(check).run(trial);
    trial.conclude();
    return {check, trial.advice() ? Verdict::kAdvice : Verdict::kPass, trial.advice(),
            trial.transcript()};
  } catch (const Halt& halt) {
    return {check, halt.is_advice ? Verdict::kAdvice : Verdict::kFail, halt.finding,
            trial.transcript()};
  }
}

}  // namespace

Outcome run_check(Check check, const Bot& bot, int size, const std::stop_token& stop) {
  Trial trial(bot, *RuleSet::make(bot.rule, size, size, 5), stop);
  return try_script(check, trial);
}

std::vector<Outcome> run_checks(const Bot& bot, const std::function<void(const Outcome&)>& report,
                                const std::stop_token& stop) {
  constexpr int kMostFailuresInARow = 3;
  std::vector<Outcome> outcomes;
  int size = 15;
  int failures = 0;
  for (int number = 0; number < kCheckCount; ++number) {
    Outcome outcome{static_cast<Check>(number)};
    if (failures < kMostFailuresInARow) {
      outcome = run_check(outcome.check, bot, size, stop);
      // The protocol lets a bot take no size but 20.
      if (outcome.check == Check::kStart && !outcome.is_ok() &&
          outcome.finding->problem == Problem::kRefused) {
        size = 20;
        outcome = run_check(outcome.check, bot, size, stop);
      }
      failures = outcome.is_ok()                  ? 0
                 : outcome.check == Check::kStart ? kMostFailuresInARow
                                                  : failures + 1;
    }
    if (stop.stop_requested()) break;
    if (report) report(outcome);
    outcomes.push_back(std::move(outcome));
  }
  return outcomes;
}

}  // namespace inarow::check

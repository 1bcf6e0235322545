#include "app/options.hpp"

#include <random>

#include "text/setup_text.hpp"

namespace inarow::app {
namespace {

const Option& option_for(play::SetupField field) {
  using enum play::SetupField;
  switch (field) {
    case kGame: return kGameOption;
    case kSize:
    case kWidth:
    case kHeight: return kSizeOption;
    case kLineLength: return kLineLengthOption;
    case kLevel: return kLevelOption;
    case kOpener: return kWhoIsFirstOption;
    case kOpening: return kOpeningRuleOption;
    case kClock: break;
  }
  return kGameClockOption;
}

}  // namespace

play::Setup checked_setup(const Invocation& call, const play::Setup& setup,
                          const play::SetupForm& form) {
  const auto changed = setup.with(form);
  if (changed) return *changed;
  const Option& culprit = option_for(changed.error().field);
  const std::string expected = expected_values(call.language(), changed.error());
  if (!expected.empty()) call.reject(culprit, expected);
  throw UsageError(std::string(culprit.name) + ": " + describe(call.language(), changed.error()));
}

bool names_rules(const Invocation& call) {
  return call.has(kGameOption) || call.has(kSizeOption) || call.has(kLineLengthOption);
}

RuleSet read_rules(const Invocation& call, const RuleSet& fallback) {
  const play::SetupForm form{.game = call.value(kGameOption),
                             .size = call.value(kSizeOption),
                             .k = call.value(kLineLengthOption)};
  return checked_setup(call, {fallback}, form).rules;
}

std::optional<int> read_level(const Invocation& call, const RuleSet& rules) {
  if (!call.has(kLevelOption)) return std::nullopt;
  return checked_setup(call, {rules}, {.level = call.value(kLevelOption)}).level;
}

std::uint64_t read_seed(const Invocation& call) {
  if (const auto seed = call.count(kSeedOption, 0)) return *seed;
  return std::random_device{}();
}

engine::Limits read_limits(const Invocation& call, std::optional<Milliseconds> fallback_time) {
  engine::Limits limits;
  limits.nodes = call.count(kNodesOption, 1);
  limits.time = call.duration(kTimeOption);
  if (!limits.time && !limits.nodes) limits.time = fallback_time;
  limits.threads = call.integer(kThreadsOption, 1, engine::kMaxThreads).value_or(1);
  return limits;
}

}  // namespace inarow::app

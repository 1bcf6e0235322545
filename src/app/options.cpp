#include "app/options.hpp"

#include <random>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "opponents/opponent.hpp"
#include "rules/notation.hpp"
#include "text/rules_text.hpp"

namespace inarow::app {

bool names_rules(const Invocation& call) {
  return call.has(kGameOption) || call.has(kSizeOption) || call.has(kLineLengthOption);
}

RuleSet read_rules(const Invocation& call, const RuleSet& fallback) {
  RuleSet game = fallback;
  if (const auto name = call.value(kGameOption)) {
    const auto named = game_named(ascii_lower(*name));
    if (!named) {
      call.reject(kGameOption, call.say({"tictactoe, gomoku, standard, renju or caro",
                                         "tictactoe、gomoku、standard、renju 或 caro"}));
    }
    game = *named;
  }
  BoardSize size{game.width(), game.height()};
  if (const auto given = call.value(kSizeOption)) {
    const auto parsed = parse_board_size(fold_full_width(*given));
    if (!parsed) call.reject(kSizeOption, call.say({"N or WxH, such as 15", "N 或 WxH，例如 15"}));
    size = *parsed;
  }
  const int k = call.integer(kLineLengthOption, kMinLineLength, kMaxBoardSize).value_or(game.k());
  const auto rules = RuleSet::make(game.rule(), size.width, size.height, k);
  if (rules) return *rules;
  const Option& culprit =
      rules.error() == RuleSetError::kBoardSize ? kSizeOption : kLineLengthOption;
  throw UsageError(std::string(culprit.name) + ": " +
                   text::describe(call.language(), rules.error(), size.width, size.height, k));
}

std::optional<int> read_level(const Invocation& call, const RuleSet& rules) {
  return call.integer(kLevelOption, 1, opponents::top_level(rules));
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

#pragma once

#include <optional>
#include <string_view>

#include "base/result.hpp"
#include "records/problem.hpp"
#include "records/record.hpp"

namespace inarow::records {

/// What the user asked for, which overrides what a record says.
struct RuleChoice {
  /// Its rule and line length always apply; its board only if the record states none.
  std::optional<RuleSet> game;
  std::optional<BoardSize> size;
  std::optional<int> k;
  /// For whatever neither the user nor the record says.
  RuleSet fallback;
};

/// What a record says.
struct StatedRules {
  std::optional<Rule> rule;
  std::optional<BoardSize> size;
  std::optional<int> k;
};

[[nodiscard]] Result<RuleSet, Problem> choose_rules(const RuleChoice& choice,
                                                    const StatedRules& stated);

/// The rule that free text names: `4`, `Renju`, `Soosyrv-8`, `Freestyle1`, `有禁手`.
[[nodiscard]] std::optional<Rule> rule_mentioned(std::string_view text);
/// Whether free text names Soosyrv, Taraguchi or another opening rule that only renju has.
[[nodiscard]] bool mentions_renju_opening_rule(std::string_view text);
/// For a record that names no rule: renju if fifth moves are offered, or if its titles or first
/// comment name one of renju's opening rules.
[[nodiscard]] std::optional<Rule> rule_shown_by(const Record& record);

}  // namespace inarow::records

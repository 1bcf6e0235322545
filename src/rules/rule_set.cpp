#include "rules/rule_set.hpp"

#include <algorithm>

namespace inarow {
namespace {

struct RuleLabel {
  std::string_view name;
  int number;
};
constexpr std::array<RuleLabel, kRules.size()> kRuleLabels{
    {{"gomoku", 0}, {"standard", 1}, {"renju", 4}, {"caro", 8}, {"caro-exact", 9}}};
constexpr std::string_view kTicTacToeName = "tictactoe";

const RuleLabel& label_of(Rule rule) { return kRuleLabels[static_cast<int>(rule)]; }

}  // namespace

Result<RuleSet, RuleSetError> RuleSet::make(Rule rule, int width, int height, int k) {
  if (std::min(width, height) < kMinBoardSize || std::max(width, height) > kMaxBoardSize) {
    return failure(RuleSetError::kBoardSize);
  }
  if (k < kMinLineLength || k > std::max(width, height)) return failure(RuleSetError::kLineLength);
  return RuleSet(rule, width, height, k);
}

std::vector<Point> RuleSet::points() const {
  std::vector<Point> all;
  all.reserve(area());
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) all.push_back({x, y});
  }
  return all;
}

std::optional<RuleSet> game_named(std::string_view name) {
  if (name == kTicTacToeName) return RuleSet::tictactoe();
  if (name == "freestyle") return RuleSet::usual(Rule::kFreestyle);
  for (const Rule rule : kRules) {
    if (label_of(rule).name == name) return RuleSet::usual(rule);
  }
  return std::nullopt;
}

std::string_view game_name(const RuleSet& rules) {
  return rules.is_tictactoe() ? kTicTacToeName : label_of(rules.rule()).name;
}

int rule_number(Rule rule) { return label_of(rule).number; }

std::optional<Rule> rule_numbered(int number) {
  for (const Rule rule : kRules) {
    if (rule_number(rule) == number) return rule;
  }
  return std::nullopt;
}

}  // namespace inarow

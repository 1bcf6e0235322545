#include "records/rule_choice.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace inarow::records {

Result<RuleSet, Problem> choose_rules(const RuleChoice& choice, const StatedRules& stated) {
  const RuleSet base = choice.game.value_or(choice.fallback);
  const Rule rule = choice.game ? base.rule() : stated.rule.value_or(base.rule());
  const BoardSize size =
      choice.size.value_or(stated.size.value_or(BoardSize{base.width(), base.height()}));
  int k = base.k();
  if (!choice.game && stated.size) {
    // A record that gives its board but no line length is five in a row, where five fit.
    k = std::clamp(std::max(stated.size->width, stated.size->height), kMinLineLength, 5);
  }
  k = choice.k.value_or(choice.game ? k : stated.k.value_or(k));

  const auto rules = RuleSet::make(rule, size.width, size.height, k);
  if (rules) return *rules;
  const bool bad_size = rules.error() == RuleSetError::kBoardSize;
  return failure(Problem{
      .cause = bad_size ? Cause::kBadBoardSize : Cause::kBadLineLength, .size = size, .k = k});
}

std::optional<Rule> rule_mentioned(std::string_view text) {
  // The first that occurs decides, so "Standard Renju" is renju and "Standard Gomoku" standard.
  static constexpr std::pair<std::string_view, Rule> kWords[] = {
      {"caro-exact", Rule::kCaroExact}, {"caro", Rule::kCaro},
      {"无禁", Rule::kFreestyle},       {"無禁", Rule::kFreestyle},
      {"renju", Rule::kRenju},          {"soos", Rule::kRenju},
      {"taraguchi", Rule::kRenju},      {"yamaguchi", Rule::kRenju},
      {"tarannikov", Rule::kRenju},     {"sakata", Rule::kRenju},
      {"连珠", Rule::kRenju},           {"連珠", Rule::kRenju},
      {"有禁", Rule::kRenju},           {"禁手", Rule::kRenju},
      {"山口", Rule::kRenju},           {"索索夫", Rule::kRenju},
      {"free", Rule::kFreestyle},       {"standard", Rule::kStandard},
      {"exact", Rule::kStandard},       {"swap2", Rule::kStandard},
      {"标准", Rule::kStandard},        {"gomoku", Rule::kFreestyle},
      {"fastgame", Rule::kFreestyle},   {"tictactoe", Rule::kFreestyle},
      {"五子棋", Rule::kFreestyle},
  };
  const std::string lower = ascii_lower(trim(text));
  if (const auto number = parse_number<int>(lower)) return rule_numbered(*number);
  if (lower == "rif" || lower.starts_with("rif ")) return Rule::kRenju;
  for (const auto& [word, rule] : kWords) {
    if (lower.find(word) != std::string::npos) return rule;
  }
  return std::nullopt;
}

}  // namespace inarow::records

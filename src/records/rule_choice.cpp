#include "records/rule_choice.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace inarow::records {
namespace {

/// So that "Swap 2", "swap-2" and "Swap2" are one name.
std::string squeezed_name(std::string_view text) {
  std::string name = ascii_lower(text);
  std::erase_if(name, [](char byte) { return byte == ' ' || byte == '-' || byte == '_'; });
  return name;
}

}  // namespace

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
      {"caroexact", Rule::kCaroExact},
      {"caro", Rule::kCaro},
      {"无禁", Rule::kFreestyle},
      {"無禁", Rule::kFreestyle},
      {"renju", Rule::kRenju},
      {"soos", Rule::kRenju},
      {"连珠", Rule::kRenju},
      {"連珠", Rule::kRenju},
      {"рэндзю", Rule::kRenju},
      {"Рэндзю", Rule::kRenju},
      {"有禁", Rule::kRenju},
      {"禁手", Rule::kRenju},
      {"free", Rule::kFreestyle},
      {"swap1", Rule::kFreestyle},
      {"standard", Rule::kStandard},
      {"exact", Rule::kStandard},
      {"swap2", Rule::kStandard},
      {"gomokuswap", Rule::kStandard},
      {"gomokupro", Rule::kStandard},
      {"longpro", Rule::kStandard},
      {"gomokuexperimental", Rule::kStandard},
      {"标准", Rule::kStandard},
      {"gomoku", Rule::kFreestyle},
      {"fastgame", Rule::kFreestyle},
      {"tictactoe", Rule::kFreestyle},
      {"五子棋", Rule::kFreestyle},
      {"jonsson", Rule::kRenju},
      {"rejection", Rule::kRenju},
      {"classic", Rule::kRenju},
  };
  if (const auto number = parse_number<int>(trim(text))) return rule_numbered(*number);
  const std::string lower = ascii_lower(trim(text));
  const auto words = split(lower, " -_(),");
  if (std::ranges::count(words, "rif") > 0 || mentions_renju_opening_rule(text))
    return Rule::kRenju;
  const std::string name = squeezed_name(text);
  for (const auto& [word, rule] : kWords) {
    if (name.find(word) != std::string::npos) return rule;
  }
  return std::nullopt;
}

bool mentions_renju_opening_rule(std::string_view text) {
  static constexpr std::string_view kNames[] = {
      "soosyrv", "soosorv",  "soosõrv",  "taraguchi", "yamaguchi", "tarannikov",
      "sakata",  "yamasyrv", "lianhuan", "swap5",     "rifrule",   "rifopening",
      "山口",    "索索夫",   "塔拉",     "五手两打",  "五手二打",  "五手n打",
  };
  const std::string name = squeezed_name(text);
  return std::ranges::any_of(kNames, [&](auto word) { return name.find(word) != name.npos; });
}

std::optional<Rule> rule_shown_by(const Record& record) {
  constexpr std::array<std::string_view, 6> kTitles{key::kTitle,   key::kEvent, key::kOpeningName,
                                                    key::kComment, "GC",        "CP"};
  // Offers stand in the root or beside the fifth move. Even an empty list is a renju program's.
  for (NodeId node = kRoot; node != kNoNode; node = record.first_child(node)) {
    if (record.property(node, key::kFifthOffers) || record.property(node, "FA"))
      return Rule::kRenju;
  }
  const bool named = std::ranges::any_of(
      kTitles, [&](auto title) { return mentions_renju_opening_rule(record.header(title)); });
  return named ? std::optional(Rule::kRenju) : std::nullopt;
}

}  // namespace inarow::records

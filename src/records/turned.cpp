#include "records/turned.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "rules/notation.hpp"

namespace inarow::records {
namespace {

/// Their values begin with a point, or with two that a colon joins.
constexpr std::array<std::string_view, 14> kTurnedKeys{"AB", "AW", "AE", "CR", "MA", "SL", "SQ",
                                                       "TR", "DD", "TB", "TW", "VW", "AR", "LN"};

void turn_point_value(const RuleSet& rules, std::string& value, std::size_t at, Symmetry symmetry) {
  if (at > value.size()) return;
  const auto point = parse_point_value(std::string_view(value).substr(at, 2));
  if (!point || !rules.contains(*point)) return;
  value.replace(at, 2, point_value(symmetry.image(rules, *point)));
}

std::string turned_move_names(const RuleSet& rules, std::string_view text, Symmetry symmetry) {
  std::string names;
  while (!text.empty()) {
    std::string_view rest = text;
    const auto move = take_move_name(rules, rest);
    if (move && rules.contains(*move)) {
      names += move_name(rules, symmetry.image(rules, *move));
      text = rest;
    } else {
      names += text.front();
      text.remove_prefix(1);
    }
  }
  return names;
}

std::string turned_value(const RuleSet& rules, std::string_view key, std::string value,
                         Symmetry symmetry) {
  const bool offers = key == key::kFifthOffers || key == "FA";
  if (offers && !parse_point_value(value)) {
    return turned_move_names(rules, value, symmetry);
  }
  const bool has_points = std::ranges::count(kTurnedKeys, key) > 0;
  if (has_points || offers || key == key::kLabel) {
    turn_point_value(rules, value, 0, symmetry);
  }
  if (has_points) turn_point_value(rules, value, 3, symmetry);
  return value;
}

}  // namespace

Record turned(Record record, Symmetry symmetry) {
  if (symmetry == Symmetry{}) return record;
  const RuleSet rules = record.rules();
  for (NodeId node = kRoot; node < record.node_count(); ++node) {
    if (const auto turn = record.turn(node)) {
      record.set_turn(node, Turn{turn->side, symmetry.image(rules, turn->move)});
    }
    std::vector<std::pair<std::string, std::string>> properties;
    for (const auto& [key, value] : record.properties(node)) {
      properties.emplace_back(key, turned_value(rules, key, std::string(value), symmetry));
    }
    for (const auto& [key, value] : properties) record.erase_property(node, key);
    for (const auto& [key, value] : properties) record.add_property(node, key, value);
  }
  return record;
}

}  // namespace inarow::records

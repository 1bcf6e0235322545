#include "front/json/vocabulary_json.hpp"

#include <nlohmann/json.hpp>

#include "front/json/opening_json.hpp"
#include "text/level_text.hpp"
#include "text/play_text.hpp"
#include "text/rules_text.hpp"
#include "text/web_text.hpp"

namespace inarow::json {
namespace {

Json level_names_json(text::Language language, const RuleSet& rules) {
  Json names = Json::array();
  for (int level = 1; level <= opponents::top_level(rules); ++level) {
    names.push_back(level_name(language, rules, level));
  }
  return names;
}

}  // namespace

Json vocabulary_json() {
  Json all;
  for (const auto language : text::all_languages()) {
    Json& words = all[std::string(language_code(language))];
    words["name"] = own_name(language);
    for (const auto& [id, message] : text::page_labels()) {
      words["labels"][std::string(id)] = message.in(language);
    }
    for (const Rule rule : kRules) {
      words["rules"].push_back(
          {{"game", game_name(RuleSet::usual(rule))}, {"name", rule_name(language, rule)}});
    }
    add_opening_words(words, language);
    words["levels"] = level_names_json(language, RuleSet{});
    words["tictactoe_levels"] = level_names_json(language, RuleSet::tictactoe());
  }
  return all;
}

}  // namespace inarow::json

#include "front/json/glossary_json.hpp"

#include <nlohmann/json.hpp>

#include "front/json/board_json.hpp"
#include "text/glossary.hpp"

namespace inarow::json {

Json glossary_json(text::Language language) {
  Json all;
  for (const auto& [game, rule] : text::rules_in_brief()) {
    all["rules"].push_back({{"game", game.in(language)}, {"rule", rule.in(language)}});
  }
  for (const text::Term& term : text::glossary()) {
    const auto diagram = diagram_of(term);
    all["terms"].push_back({{"id", term.id},
                            {"name", term.name.in(language)},
                            {"meaning", term.meaning.in(language)},
                            {"board", diagram ? picture_json(language, *diagram, false) : Json()}});
  }
  return all;
}

Json linked_json(text::Language language, const Json& remarks) {
  Json linked = Json::array();
  for (const Json& remark : remarks) {
    std::string_view rest = remark.get_ref<const std::string&>();
    Json pieces = Json::array();
    for (const auto& [term, words] : terms_in(language, rest)) {
      const auto start = static_cast<std::size_t>(words.data() - rest.data());
      pieces.push_back({{"text", rest.substr(0, start)}});
      pieces.push_back({{"text", words}, {"term", term->id}});
      rest.remove_prefix(start + words.size());
    }
    pieces.push_back({{"text", rest}});
    linked.push_back(std::move(pieces));
  }
  return linked;
}

}  // namespace inarow::json

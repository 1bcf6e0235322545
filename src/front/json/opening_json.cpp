#include "front/json/opening_json.hpp"

#include <nlohmann/json.hpp>

#include "front/json/board_json.hpp"
#include "text/opening_name_text.hpp"
#include "text/opening_rule_text.hpp"

namespace inarow::json {
namespace {

constexpr RuleSet kGalleryRules = RuleSet::usual(Rule::kRenju);

Json named_opening_json(text::Language language, const NamedOpening& opening) {
  return {{"code", opening.code},
          {"name", text::opening_name(language, opening)},
          {"title", text::opening_title(language, opening)}};
}

}  // namespace

void add_opening_words(Json& words, text::Language language) {
  for (const OpeningRule rule : kOpeningRules) {
    words["opening_rules"].push_back({{"opening", opening_rule_name(rule)},
                                      {"name", text::opening_title(language, rule)},
                                      {"about", text::opening_about(language, rule)},
                                      {"in_gallery", play::allows_named_openings(rule)}});
  }
  for (const NamedOpening& opening : named_openings()) {
    Json entry = named_opening_json(language, opening);
    entry["family"] = text::opening_family(language, opening);
    entry["moves"] = moves_json(kGalleryRules, opening.moves(kGalleryRules));
    entry["tradition"] = text::tradition_text(language, opening.tradition);
    words["openings"].push_back(std::move(entry));
  }
  words["tradition_note"] = text::tradition_note(language);
}

Json opening_name_json(text::Language language, const Position& position) {
  const NamedOpening* opening = named_opening(position);
  return opening != nullptr ? named_opening_json(language, *opening) : Json();
}

play::Game game_from_opening(const Fields& fields) {
  const play::Setup setup = fields.setup({kGalleryRules});
  const NamedOpening* opening = opening_coded(fields.text("from"));
  const auto game = opening != nullptr && has_named_openings(setup.rules)
                        ? play::game_after(setup, opening->moves(setup.rules))
                        : std::nullopt;
  if (!game)
    reject_field("from", words_of(tr("the code of an opening that this game allows, such as D4")));
  return *game;
}

}  // namespace inarow::json

#include "front/json/explorer_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "collection/save_index.hpp"
#include "front/json/curator.hpp"
#include "front/json/transfer.hpp"
#include "records/sgf.hpp"
#include "records/turned.hpp"
#include "rules/notation.hpp"
#include "text/collection_text.hpp"
#include "text/opening_name_text.hpp"
#include "text/rules_text.hpp"

namespace inarow::json {
namespace {

collection::Query read_explorer_query(const Position& position, const Fields& fields) {
  constexpr int kMostListed = 1000;
  const auto words = [&](const char* name) { return fields.typed(name).value_or(""); };
  collection::Query query{position,
                          {words("player"), words("black"), words("white"), words("event")}};
  collection::Filter& filter = query.filter;
  if (fields.has("year")) {
    filter.years = collection::parse_years(words("year"));
    if (!filter.years) reject_field("year", words_of(text::kYearsExpected));
  }
  if (fields.has("result")) {
    filter.end = collection::end_coded(words("result"));
    if (!filter.end) reject_field("result", words_of(text::kEndsExpected));
  }
  if (fields.has("same_rule")) filter.rule = position.rules().rule();
  if (fields.has("offset")) query.offset = fields.index("offset");
  if (fields.has("limit")) query.limit = fields.number("limit", 0, kMostListed);
  return query;
}

Json opening_title_json(text::Language language, const NamedOpening* opening) {
  return opening != nullptr ? Json(opening_title(language, *opening)) : Json();
}

Json next_move_json(text::Language language, const Position& position,
                    const collection::NextMove& next) {
  const auto share = next.score.share_of(position.to_move());
  return {{"move", move_name(position.rules(), next.move)},
          {"games", next.score.games},
          {"score", share ? Json(*share) : Json()},
          {"black_wins", next.score.black_wins},
          {"draws", next.score.draws},
          {"white_wins", next.score.white_wins},
          {"summary", describe(language, next.score)},
          {"opening", opening_title_json(language, next.opening)}};
}

Json found_game_json(text::Language language, const collection::FoundGame& game) {
  const collection::Entry& entry = game.entry;
  const RuleSet& rules = entry.line.rules;
  const auto turns = Symmetry::all(rules);
  const int year = collection::year_stated(entry.date);
  return {{"id", game.id},
          {"save", game.save.empty() ? Json() : Json(game.save)},
          {"black", entry.black},
          {"white", entry.white},
          {"event", entry.event},
          {"year", year > 0 ? Json(year) : Json()},
          {"result", text::end_sign(entry.end)},
          {"rule", entry.rule_is_known ? Json(rule_name(language, rules.rule())) : Json()},
          {"opening", opening_title_json(language, entry.line.opening())},
          {"next", game.next ? Json(move_name(rules, *game.next)) : Json()},
          {"ply", game.ply},
          {"turn", std::ranges::find(turns, game.turn) - turns.begin()}};
}

std::optional<records::Record> record_asked_for(const session::Profile& profile,
                                                const Fields& fields) {
  if (fields.has("save")) {
    const auto saved = profile.games().find(fields.text("save"));
    return saved ? std::optional(saved->file.export_record(saved->game)) : std::nullopt;
  }
  auto record =
      collection::users_collection(profile.data_folder()).record(fields.number("id", 1, INT32_MAX));
  if (!record) reject_fault(record.error());
  return std::move(*record);
}

}  // namespace

Json explorer_json(const session::Session& session, const Fields& fields) {
  const text::Language language = session.language();
  const session::Profile& profile = session.profile();
  const auto query = read_explorer_query(position_on_board(session), fields);
  const auto found = fields.has("own")
                         ? profile.games().index().find(query, collection::Check::kGlance)
                         : collection::users_collection(profile.data_folder()).find(query);
  if (!found) reject_fault(found.error());
  Json all{{"out_of", found->out_of},
           {"count", found->score.games},
           {"summary", describe(language, found->score)},
           {"moves", Json::array()},
           {"games", Json::array()}};
  for (const auto& next : found->moves) {
    all["moves"].push_back(next_move_json(language, query.position, next));
  }
  for (const auto& game : found->games) all["games"].push_back(found_game_json(language, game));
  return all;
}

Response found_record(const session::Profile& profile, const Fields& fields) {
  auto record = record_asked_for(profile, fields);
  if (!record) {
    throw RequestError{Status::kNotFound, "no_such_game",
                       words_of(tr("That game is no longer saved"))};
  }
  const auto turns = Symmetry::all(record->rules());
  const int last = static_cast<int>(turns.size()) - 1;
  const Symmetry turn = turns[fields.has("turn") ? fields.number("turn", 0, last) : 0];
  return {Status::kOk, "application/x-go-sgf", write_sgf(turned(std::move(*record), turn))};
}

}  // namespace inarow::json

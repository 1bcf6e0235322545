#include "front/json/profile_json.hpp"

#include <nlohmann/json.hpp>

#include "rules/notation.hpp"
#include "text/level_text.hpp"
#include "text/opening_name_text.hpp"
#include "text/play_text.hpp"
#include "text/rules_text.hpp"
#include "text/saves_text.hpp"

namespace inarow::json {
namespace {

Json tally_json(text::Language language, const play::Tally& tally) {
  const play::Setup setup{tally.rules, !tally.level, tally.level.value_or(1)};
  return {{"title", game_title(language, tally.rules)},
          {"opponent", opponent_title(language, setup)},
          {"two_players", setup.two_players},
          {"wins", tally.wins},
          {"draws", tally.draws},
          {"losses", tally.losses},
          {"unfinished", tally.unfinished}};
}

Json saved_game_json(text::Language language, const play::PastGame& game) {
  const auto& [rules, level, outcome] = game.result;
  const std::size_t count = game.moves.size();
  const bool is_over = outcome != play::GameOutcome::kUnfinished;
  return {
      {"id", game.id},
      {"started", game.started},
      {"title", game_title(language, rules)},
      {"opponent", opponent_title(language, play::Setup{rules, !level, level.value_or(1)})},
      {"opening", game.opening != nullptr ? Json(opening_title(language, *game.opening)) : Json()},
      {"moves", move_names(rules, game.moves, "")},
      {"move_count", count},
      {"length", say(language, tr_n("{count} move", "{count} moves", count), {{"count", count}})},
      {"result", is_over ? Json(result_headline(language, game.result)) : Json()}};
}

}  // namespace

Json profile_json(const session::Profile& profile) {
  const play::Settings& settings = profile.settings();
  Json presets = Json::array();
  for (const session::Preset& preset : profile.presets()) {
    presets.push_back({{"id", preset.id},
                       {"title", say(profile.language(), preset.title)},
                       {"setup", setup_json(preset.setup)}});
  }
  return {{"language", language_code(profile.language())},
          {"language_chosen", profile.is_language_chosen()},
          {"presets", presets},
          {"settings",
           {{"sound", settings.sound},
            {"move_numbers", settings.move_numbers},
            {"teaching", settings.teaching},
            {"small_level", settings.small_level},
            {"level", settings.level},
            {"tictactoe_level", settings.tictactoe_level},
            {"custom", setup_json(settings.custom)}}}};
}

Json unfinished_json(const session::Profile& profile) {
  const auto games = profile.games().last_unfinished().games;
  return games.empty() ? Json()
                       : saved_game_json(profile.language(), play::PastGame::of(games.front()));
}

Json saved_games_json(const session::Profile& profile, const Fields& fields) {
  const text::Language language = profile.language();
  collection::SaveRange range;
  if (!fields.has("glance")) range.check = collection::Check::kEveryFile;
  if (fields.has("offset")) range.offset = fields.index("offset");
  if (fields.has("limit")) range.limit = fields.index("limit");
  const play::PastGames past = past_games(profile.games(), range);
  Json all{{"games", Json::array()},
           {"count", past.count},
           {"totals", Json::array()},
           {"damaged", Json::array()}};
  for (const auto& game : past.games) all["games"].push_back(saved_game_json(language, game));
  for (const auto& row : past.totals) all["totals"].push_back(tally_json(language, row));
  for (const auto& file : past.damaged) all["damaged"].push_back(describe(language, file));
  return all;
}

}  // namespace inarow::json

#include "front/json/profile_json.hpp"

#include <nlohmann/json.hpp>

#include "rules/notation.hpp"
#include "text/level_text.hpp"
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

Json saved_game_json(text::Language language, const play::SavedGame& saved) {
  const play::Game& game = saved.game;
  const std::size_t count = game.position().moves().size();
  return {
      {"id", saved.file.id()},
      {"started", saved.file.started()},
      {"title", game_title(language, game.rules())},
      {"opponent", opponent_title(language, game.setup())},
      {"moves", move_names(game.rules(), game.position().moves(), "")},
      {"move_count", count},
      {"length", say(language, tr_n("{count} move", "{count} moves", count), {{"count", count}})},
      {"result", game.is_over() ? Json(result_headline(language, game)) : Json()}};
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
            {"level", settings.level},
            {"tictactoe_level", settings.tictactoe_level},
            {"custom", setup_json(settings.custom)}}}};
}

Json unfinished_json(const session::Profile& profile) {
  const auto games = profile.games().last_unfinished().games;
  return games.empty() ? Json() : saved_game_json(profile.language(), games.front());
}

Json saved_games_json(const session::Profile& profile) {
  const text::Language language = profile.language();
  const play::Listing listing = profile.games().list();
  Json all{{"games", Json::array()}, {"totals", Json::array()}, {"damaged", Json::array()}};
  for (const auto& saved : listing.games) {
    all["games"].push_back(saved_game_json(language, saved));
  }
  for (const auto& row : tally_of(listing)) all["totals"].push_back(tally_json(language, row));
  for (const auto& file : listing.damaged) all["damaged"].push_back(describe(language, file));
  return all;
}

}  // namespace inarow::json

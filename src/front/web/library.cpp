#include "front/web/library.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "rules/notation.hpp"
#include "text/play_text.hpp"
#include "text/rules_text.hpp"
#include "text/saves_text.hpp"

namespace inarow::web {
namespace {

std::string saved_game_id(const play::SavedGame& saved) {
  return fmt::format("{:016x}", hash_value(saved.file.path().filename()));
}

Json tally_json(text::Language language, const play::Tally& tally) {
  const play::Setup setup{tally.rules, !tally.level, tally.level.value_or(1)};
  return {{"title", game_title(language, tally.rules)},
          {"opponent", opponent_title(language, setup)},
          {"wins", tally.wins},
          {"draws", tally.draws},
          {"losses", tally.losses},
          {"unfinished", tally.unfinished}};
}

}  // namespace

Json saved_game_json(text::Language language, const play::SavedGame& saved) {
  const play::Game& game = saved.game;
  return {{"id", saved_game_id(saved)},
          {"started", saved.file.started()},
          {"title", game_title(language, game.rules())},
          {"opponent", opponent_title(language, game.setup())},
          {"moves", move_names(game.rules(), game.position().moves(), "")},
          {"move_count", game.position().moves().size()},
          {"result", game.is_over() ? Json(result_headline(language, game)) : Json()}};
}

Json library_json(text::Language language, const play::GameStore& store) {
  const play::Listing listing = store.list();
  Json library{{"games", Json::array()}, {"totals", Json::array()}, {"damaged", Json::array()}};
  for (const auto& saved : listing.games) {
    library["games"].push_back(saved_game_json(language, saved));
  }
  for (const auto& row : tally_of(listing)) library["totals"].push_back(tally_json(language, row));
  for (const auto& file : listing.damaged) library["damaged"].push_back(describe(language, file));
  return library;
}

play::SavedGame find_saved_game(const play::GameStore& store, const std::string& id) {
  for (play::SavedGame& saved : store.list().games) {
    if (saved_game_id(saved) == id) return std::move(saved);
  }
  throw Rejection{Status::kNotFound, "no_such_game",
                  words_of({"That game is no longer saved", "找不到这局棋的存档"})};
}

}  // namespace inarow::web

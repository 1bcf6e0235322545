#include <iostream>
#include <nlohmann/json.hpp>

#include "app/options.hpp"
#include "base/utf8.hpp"
#include "rules/notation.hpp"
#include "text/saves_text.hpp"

namespace inarow::app {
namespace {

nlohmann::ordered_json game_kind_json(const RuleSet& rules, std::optional<int> level) {
  return {{"game", game_name(rules)},
          {"width", rules.width()},
          {"height", rules.height()},
          {"k", rules.k()},
          {"level", level ? nlohmann::ordered_json(*level) : nullptr}};
}

nlohmann::ordered_json saved_game_json(const play::SavedGame& saved) {
  constexpr std::array kOutcomeNames{"unfinished", "win", "draw", "loss"};
  const auto result = result_of(saved.game);
  auto entry = game_kind_json(result.rules, result.level);
  entry["started"] = saved.file.started();
  entry["result"] = kOutcomeNames[static_cast<int>(result.outcome)];
  entry["moves"] = move_names(result.rules, saved.game.position().moves(), "");
  entry["file"] = saved.file.path().string();
  return entry;
}

void print_games_json(const play::Listing& listing, const std::vector<play::Tally>& tallies) {
  const auto none = nlohmann::ordered_json::array();
  nlohmann::ordered_json document{{"games", none}, {"totals", none}, {"damaged", none}};
  for (const auto& saved : listing.games) document["games"].push_back(saved_game_json(saved));
  for (const play::Tally& row : tallies) {
    auto entry = game_kind_json(row.rules, row.level);
    entry.update({{"wins", row.wins},
                  {"draws", row.draws},
                  {"losses", row.losses},
                  {"unfinished", row.unfinished}});
    document["totals"].push_back(entry);
  }
  for (const auto& file : listing.damaged) document["damaged"].push_back(file.path.string());
  std::cout << document.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
}

int list_saved_games(const Invocation& call) {
  const auto store = play::users_games();
  const auto listing = store.list();
  for (const auto& file : listing.damaged) call.warn(describe(call.language(), file));
  const auto tallies = tally_of(listing);
  if (call.has(kJsonOption)) {
    print_games_json(listing, tallies);
  } else if (listing.games.empty()) {
    std::cout << call.say(text::kNoSavedGames) << '\n';
  } else {
    for (const auto& line : games_table(call.language(), listing.games)) std::cout << line << '\n';
    std::cout << '\n';
    for (const auto& line : tally_table(call.language(), tallies)) std::cout << line << '\n';
    std::cout << call.say(tr("\nSaved in {folder}\n"),
                          {{"folder", printable(store.folder().string())}});
  }
  return 0;
}

}  // namespace

Command games_command() {
  return {"games",
          "",
          tr("List saved games, with results by game and level"),
          {kJsonOption},
          {"games", "games --json"},
          list_saved_games};
}

}  // namespace inarow::app

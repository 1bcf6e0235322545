#include <iostream>
#include <nlohmann/json.hpp>

#include "app/options.hpp"
#include "base/utf8.hpp"
#include "rules/notation.hpp"
#include "text/saves_text.hpp"

namespace inarow::app {
namespace {

constexpr Option kLastGamesOption{"--last", "N", tr("List only the N games last played")};

nlohmann::ordered_json game_kind_json(const RuleSet& rules, std::optional<int> level) {
  return {{"game", game_name(rules)},
          {"width", rules.width()},
          {"height", rules.height()},
          {"k", rules.k()},
          {"level", level ? nlohmann::ordered_json(*level) : nullptr}};
}

nlohmann::ordered_json saved_game_json(const play::PastGame& game,
                                       const std::filesystem::path& folder) {
  constexpr std::array kOutcomeNames{"unfinished", "win", "draw", "loss"};
  auto entry = game_kind_json(game.result.rules, game.result.level);
  entry["started"] = game.started;
  entry["result"] = kOutcomeNames[static_cast<int>(game.result.outcome)];
  entry["moves"] = move_names(game.result.rules, game.moves, "");
  entry["opening"] = game.opening != nullptr ? nlohmann::ordered_json(game.opening->code) : nullptr;
  entry["file"] = (folder / game.name).string();
  return entry;
}

void print_games_json(const play::PastGames& past, const std::filesystem::path& folder) {
  const auto none = nlohmann::ordered_json::array();
  nlohmann::ordered_json document{{"games", none}, {"totals", none}, {"damaged", none}};
  for (const auto& game : past.games) document["games"].push_back(saved_game_json(game, folder));
  for (const play::Tally& row : past.totals) {
    auto entry = game_kind_json(row.rules, row.level);
    entry.update({{"wins", row.wins},
                  {"draws", row.draws},
                  {"losses", row.losses},
                  {"unfinished", row.unfinished}});
    document["totals"].push_back(entry);
  }
  for (const auto& file : past.damaged) document["damaged"].push_back(file.path.string());
  std::cout << document.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
}

int list_saved_games(const Invocation& call) {
  const auto store = play::users_games();
  const auto last = call.integer(kLastGamesOption, 1, INT32_MAX);
  const auto past =
      past_games(store, {.check = last ? collection::Check::kGlance : collection::Check::kEveryFile,
                         .limit = last.value_or(INT32_MAX)});
  for (const auto& file : past.damaged) call.warn(describe(call.language(), file));
  if (call.has(kJsonOption)) {
    print_games_json(past, store.folder());
  } else if (past.count == 0) {
    std::cout << call.say(text::kNoSavedGames) << '\n';
  } else {
    for (const auto& line : games_table(call.language(), past.games, 1)) std::cout << line << '\n';
    std::cout << '\n';
    for (const auto& line : tally_table(call.language(), past.totals)) std::cout << line << '\n';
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
          {kLastGamesOption, kJsonOption},
          {"games", "games --last 20", "games --json"},
          list_saved_games};
}

}  // namespace inarow::app

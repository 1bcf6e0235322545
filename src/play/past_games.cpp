#include "play/past_games.hpp"

#include <utility>

namespace inarow::play {
namespace {

GameResult indexed_result(const RuleSet& rules, int level, int outcome) {
  return {rules, level > 0 ? std::optional(level) : std::nullopt,
          static_cast<GameOutcome>(outcome & 3)};
}

}  // namespace

PastGame PastGame::of(const SavedGame& saved) {
  const Position& position = saved.game.position();
  return {saved.file.id(),      saved.file.path().filename().string(),
          saved.file.started(), result_of(saved.game),
          position.moves(),     named_opening(position)};
}

PastGames past_games(const GameStore& store, const collection::SaveRange& range) {
  auto indexed = store.index().list(range);
  if (!indexed) return {.damaged = {{store.folder(), indexed.error().error}}};
  PastGames past{.damaged = store.damage_of(indexed->damaged)};
  for (auto& [name, facts, line] : indexed->saves) {
    const NamedOpening* opening = line.opening();
    past.games.push_back({std::move(facts.id), std::move(name), std::move(facts.started),
                          indexed_result(line.rules, facts.level, facts.outcome),
                          std::move(line.moves), opening});
  }
  for (const auto& [rules, level, outcome, games] : indexed->totals) {
    count_in(past.totals, indexed_result(rules, level, outcome), games);
    past.count += games;
  }
  return past;
}

}  // namespace inarow::play

#include "play/results.hpp"

#include <algorithm>
#include <tuple>

namespace inarow::play {

GameResult result_of(const Game& game) {
  GameResult result{game.rules()};
  if (!game.setup().two_players) result.level = game.setup().level;
  if (const auto finish = game.finish()) {
    result.outcome = !finish->winner                 ? GameOutcome::kDrawn
                     : *finish->winner == Seat::kOne ? GameOutcome::kWon
                                                     : GameOutcome::kLost;
  }
  return result;
}

std::vector<Tally> tally_of(const Listing& listing) {
  std::vector<Tally> tallies;
  for (const SavedGame& saved : listing.games) {
    const GameResult result = result_of(saved.game);
    auto row = std::ranges::find_if(tallies, [&](const Tally& known) {
      return known.rules == result.rules && known.level == result.level;
    });
    if (row == tallies.end()) row = tallies.insert(row, {result.rules, result.level});
    switch (result.outcome) {
      case GameOutcome::kWon: ++row->wins; break;
      case GameOutcome::kDrawn: ++row->draws; break;
      case GameOutcome::kLost: ++row->losses; break;
      case GameOutcome::kUnfinished: ++row->unfinished; break;
    }
  }
  std::ranges::sort(tallies, {}, [](const Tally& row) {
    return std::tuple(row.rules.rule(), row.rules.k(), row.rules.width(), row.rules.height(),
                      !row.level, row.level);
  });
  return tallies;
}

std::optional<int> suggest_level(std::span<const GameResult> results) {
  constexpr int kRun = 3;
  if (results.empty()) return std::nullopt;
  const GameResult& last = results.back();
  if (!last.level || last.outcome == GameOutcome::kDrawn) return std::nullopt;
  int run = 0;
  for (auto earlier = results.rbegin(); earlier != results.rend(); ++earlier) {
    if (earlier->rules != last.rules || !earlier->level) continue;
    if (earlier->level != last.level || earlier->outcome != last.outcome) break;
    ++run;
  }
  const int level = *last.level + (last.outcome == GameOutcome::kWon ? 1 : -1);
  if (run < kRun || level < 1 || level > opponents::top_level(last.rules)) return std::nullopt;
  return level;
}

}  // namespace inarow::play

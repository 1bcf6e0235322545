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

void count_in(std::vector<Tally>& tallies, const GameResult& result, int games) {
  const auto rank = [](const Tally& row) {
    return std::tuple(row.rules.rule(), row.rules.k(), row.rules.width(), row.rules.height(),
                      !row.level, row.level);
  };
  const Tally fresh{result.rules, result.level};
  auto row = std::ranges::lower_bound(tallies, rank(fresh), {}, rank);
  if (row == tallies.end() || rank(*row) != rank(fresh)) row = tallies.insert(row, fresh);
  switch (result.outcome) {
    case GameOutcome::kWon: row->wins += games; break;
    case GameOutcome::kDrawn: row->draws += games; break;
    case GameOutcome::kLost: row->losses += games; break;
    case GameOutcome::kUnfinished: row->unfinished += games; break;
  }
}

std::vector<Tally> tally_of(const Listing& listing) {
  std::vector<Tally> tallies;
  for (const SavedGame& saved : listing.games) count_in(tallies, result_of(saved.game), 1);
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

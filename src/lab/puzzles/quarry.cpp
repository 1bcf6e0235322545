#include "lab/puzzles/quarry.hpp"

#include <algorithm>

#include "engine/prove/prover.hpp"
#include "lab/train/self_play.hpp"
#include "opponents/scoring.hpp"

namespace inarow::puzzles {

Position engine_game(const RuleSet& rules, Random& random) {
  constexpr std::uint64_t kNodesPerMove = 1500;
  constexpr std::uint64_t kEndingNodes = 6000;
  const train::SelfPlayGame game =
      train::self_play({rules, engine::Config::strongest(), 1, kNodesPerMove, random.next()})
          .front();
  Position position(rules);
  for (const Move move : game.opening) position.play_legal(move);
  for (const train::Turn& turn : game.turns) position.play_legal(turn.played);
  // Self-play stops short of the five, so the shortest wins lie beyond its end.
  for (const Move move : engine::prove::Prover().solve(position, {.nodes = kEndingNodes}).line) {
    position.play_legal(move);
  }
  return position;
}

Position careless_game(const RuleSet& rules, Random& random) {
  constexpr int kLongestGame = 50;
  const int choices = random.between(3, 10);
  const double care = random.unit();
  Position position(rules);
  position.play_legal(rules.centre() + Point{random.between(-1, 1), random.between(-1, 1)});
  while (!position.outcome().is_over() && position.stone_count() < kLongestGame) {
    std::vector<std::pair<int, Point>> ranked;
    for (const Point point : position.legal_points()) {
      ranked.emplace_back(opponents::score_point(position, point).total, point);
    }
    if (ranked.empty()) break;
    random.shuffle(ranked);
    std::ranges::stable_sort(ranked, std::greater{}, &std::pair<int, Point>::first);
    const int among = random.chance(care) ? 1 : std::min<int>(choices, std::ssize(ranked));
    position.play_legal(ranked[random.below(among)].second);
  }
  return position;
}

}  // namespace inarow::puzzles

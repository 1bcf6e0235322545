#include "lab/puzzles/harvest.hpp"

#include <algorithm>

#include "lab/puzzles/quarry.hpp"
#include "lab/puzzles/setter.hpp"

namespace inarow::puzzles {
namespace {

using coach::Puzzle;
using coach::PuzzleKind;

constexpr int kMostGamesPerPuzzle = 200;
constexpr int kMostStones = 60;
constexpr int kMostStonesInWinInOne = 15;

/// The largest share of an order that one grade may have. Some kinds span fewer grades than others.
double share_of_a_grade(const Order& order) {
  if (order.kind == PuzzleKind::kWinInOne || order.least_moves > 0) return 1;
  return order.kind == PuzzleKind::kForbidden || order.kind == PuzzleKind::kWinByFoul ? 0.5 : 0.28;
}

/// Those of the game's positions that are worth a look, in random order.
std::vector<Position> positions_of(Position game, int most_stones, Random& random) {
  constexpr int kLastMovesLookedAt = 24;
  std::vector<Position> positions;
  for (int back = 0; back < kLastMovesLookedAt && !game.moves().empty(); ++back) {
    game.undo();
    if (game.stone_count() > most_stones) continue;
    positions.push_back(Position::set_up(game.rules(), game.stones(), game.to_move()).value());
  }
  random.shuffle(positions);
  return positions;
}

}  // namespace

std::vector<Puzzle> harvest(const Order& order, const std::function<void(int)>& progress) {
  const bool is_one = order.kind == PuzzleKind::kWinInOne;
  Setter setter;
  Random random(order.seed);
  std::vector<Puzzle> found;
  const auto is_wanted = [&](const Puzzle& puzzle) {
    const auto alike = std::ranges::count(found, puzzle.grade, &Puzzle::grade);
    return order.kind.value_or(puzzle.kind) == puzzle.kind && puzzle.moves() >= order.least_moves &&
           static_cast<double>(alike) < share_of_a_grade(order) * order.count &&
           std::ranges::count(found, puzzle.position, &Puzzle::position) == 0;
  };
  for (int game = 0; game < kMostGamesPerPuzzle * order.count && std::ssize(found) < order.count;
       ++game) {
    const bool is_careless = is_one || order.least_moves > 0 || game % 4 != 0;
    const Position end = (is_careless ? careless_game : engine_game)(order.rules, random);
    for (const Position& position :
         positions_of(end, is_one ? kMostStonesInWinInOne : kMostStones, random)) {
      const auto puzzle = setter.set(position, order.kind, is_wanted);
      if (!puzzle) continue;
      found.push_back(*puzzle);
      break;
    }
    if (progress) progress(static_cast<int>(found.size()));
  }
  std::ranges::stable_sort(found, {}, &Puzzle::grade);
  return found;
}

}  // namespace inarow::puzzles

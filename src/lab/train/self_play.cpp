#include "lab/train/self_play.hpp"

#include <cmath>

#include "engine/opening.hpp"
#include "engine/search/tuning.hpp"

namespace inarow::train {
namespace {

namespace eval = engine::eval;
namespace five = engine::five;

/// Later on little is left to learn, and drawn games would swamp the rest. A few games go on
/// all the same, as the network must judge crowded boards too.
constexpr int kUsualMostTurns = 80;
constexpr int kLongMostTurns = 170;
constexpr double kLongChance = 0.15;
/// The search judges many positions that follow a poor move, so the games must hold some too. But
/// each cuts off the hindsight of the labels before it.
constexpr double kExploreChance = 0.03;
constexpr double kExploreTemperature = 1.3;

/// Samples the move scores, by the Gumbel trick.
Move exploring_move(const five::Board& board, const eval::Tables& tables, Move fallback,
                    Random& random) {
  five::SquareList moves;
  const eval::MoveFeatures features(board, five::find_moves(board, moves));
  const eval::Weights& weights = tables.of(board.rules().rule(), board.mover());
  Move chosen = fallback;
  double highest = -HUGE_VAL;
  for (const five::Square move : moves) {
    const double score =
        eval::move_score(features, move, weights) / (eval::kPolicyScale * kExploreTemperature) -
        std::log(-std::log(random.unit()));
    if (score > highest) {
      highest = score;
      chosen = five::point_of(move);
    }
  }
  return chosen;
}

}  // namespace

SelfPlayGame play_training_game(const SelfPlayJob& job, engine::Engine& black,
                                engine::Engine& white, Random& random) {
  Position position(job.rules);
  SelfPlayGame game{job.rules};
  black.clear();
  white.clear();
  const std::uint64_t care = random.chance(0.1) ? 1 : 3 * job.nodes;
  // Drawn one by one, as compilers differ in the order in which they evaluate arguments.
  const int stones = random.between(2, 9);
  engine::Engine& judge = random.chance(0.5) ? black : white;
  game.opening = engine::balanced_moves(judge, position, stones, {.nodes = care}, random);
  for (const Move move : game.opening) position.play_legal(move);
  five::Board board(position);
  const int most_turns = random.chance(kLongChance) ? kLongMostTurns : kUsualMostTurns;

  while (!position.outcome().is_over() && std::ssize(game.turns) < most_turns) {
    const bool decided = static_cast<bool>(five::find_quick_win(board));
    const bool blocking = board.count(board.opponent(), five::Threat::kFive) > 0;
    engine::Engine& engine = position.to_move() == Side::kBlack ? black : white;
    const auto analysis = engine.search(
        position, {.nodes = blocking ? job.nodes / 4 + 1 : job.nodes, .hurry_when_forced = true});
    if (analysis.best() == kPass) break;
    Turn turn{analysis.best(), analysis.best(),
              static_cast<int>(std::lround(analysis.lines.front().win_rate * kWinRateSteps))};
    if (!decided && random.chance(kExploreChance)) {
      turn.played = exploring_move(board, *job.config.tables, turn.best, random);
    }
    game.turns.push_back(turn);
    if (decided) break;
    position.play_legal(turn.played);
    board.play(five::square_of(turn.played));
  }
  return game;
}

SharedTables plain_tables() {
  auto tables = std::make_shared<eval::Tables>();
  for (eval::Weights& weights : tables->perspectives) {
    for (int code = 0; code < five::kCodeCount; ++code) {
      int strength = 0;
      for (const five::Pattern pattern : five::CodeBook::shared().patterns_of[code]) {
        const int rank = static_cast<int>(pattern) - static_cast<int>(five::Pattern::kWideOne);
        if (pattern != five::Pattern::kFoul) strength += std::max(rank, 0);
      }
      const auto set = [&](int index, int value) {
        weights[index + code] = static_cast<std::int16_t>(value);
      };
      set(eval::kMoverCodes.start, strength * strength);
      set(eval::kOpponentCodes.start, -strength * strength * 2 / 3);
      for (const int table : {0, five::kCodeCount}) {
        set(eval::kBuilds.start + table, 16 * strength);
        set(eval::kBlocks.start + table, 14 * strength);
      }
    }
  }
  return tables;
}

Games self_play(const SelfPlayJob& job, Games games,
                const std::function<void(const Games&)>& progress) {
  engine::Engine engine;
  engine.configure(job.config);
  while (std::ssize(games) < job.games) {
    Random random(scramble(job.seed) + games.size());
    games.push_back(play_training_game(job, engine, engine, random));
    if (progress) progress(games);
  }
  return games;
}

}  // namespace inarow::train

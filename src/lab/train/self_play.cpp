#include "lab/train/self_play.hpp"

#include <cmath>

#include "engine/opening.hpp"
#include "engine/search/tuning.hpp"

namespace inarow::train {
namespace {

namespace eval = engine::eval;
namespace five = engine::five;

/// Later on little is left to learn, and drawn games would swamp the rest.
constexpr int kMostTurns = 90;
/// The search judges many positions that follow a poor move, so the games must hold some too.
constexpr double kExploreChance = 0.07;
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

SelfPlayGame play_against_itself(const SelfPlayJob& job, engine::Engine& engine, five::Board& board,
                                 Random& random) {
  Position position(job.rules);
  SelfPlayGame game{job.rules};
  engine.clear();
  const std::uint64_t care = random.chance(0.2) ? 1 : 3 * job.nodes;
  game.opening =
      engine::balanced_moves(engine, position, random.between(2, 9), {.nodes = care}, random);
  for (const Move move : game.opening) position.play_legal(move);
  board.load(position);

  while (!position.outcome().is_over() && std::ssize(game.turns) < kMostTurns) {
    const bool decided = static_cast<bool>(five::find_quick_win(board));
    const bool blocking = board.count(board.opponent(), five::Threat::kFive) > 0;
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

}  // namespace

SharedTables plain_tables() {
  auto tables = std::make_shared<eval::Tables>();
  for (eval::Weights& weights : tables->views) {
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
  five::Board board{Position(job.rules)};
  while (std::ssize(games) < job.games) {
    Random random(scramble(job.seed) + games.size());
    games.push_back(play_against_itself(job, engine, board, random));
    if (progress) progress(games);
  }
  return games;
}

}  // namespace inarow::train

#pragma once

#include <cstdint>
#include <stop_token>
#include <vector>

#include "engine/engine.hpp"

namespace inarow::opponents {

/// Levels run from 1 to 5 in tic-tac-toe and to 10 elsewhere.
[[nodiscard]] constexpr int top_level(const RuleSet& rules) {
  return rules.is_tictactoe() ? 5 : 10;
}
[[nodiscard]] constexpr int default_level(const RuleSet& rules) {
  return rules.is_tictactoe() ? 3 : 4;
}

/// The idea that chose a tic-tac-toe move; kNone in other games.
enum class Idea {
  kNone,
  kRandom,
  kBlock,
  kComplete,
  kCentre,
  kCorner,
  kBuildTwo,
  kFork,
  kPreventFork,
  kForceWin,
  kSetTrap,
  kHoldDraw,
  kResist,
};

struct Choice {
  Move move;
  Idea idea = Idea::kNone;
};

struct Opponent {
  int level = 1;
  /// One for a whole game: the same seed and position give the same move.
  std::uint64_t seed = 0;
  /// The top level searches within these, or for two seconds if they set no limit.
  /// Lower levels have their own node budgets, which these can only cut short.
  engine::Limits limits;
};

/// The computer's move in a game that is not over. Always legal, however early it is stopped.
[[nodiscard]] Choice choose_move(engine::Engine& engine, const Position& position,
                                 const Opponent& opponent, const std::stop_token& stop = {},
                                 const engine::Progress& progress = {});

/// opening_turn under Swap2 with 0, 3 or 5 stones on the board, as engines speak it: three stones
/// to open, two to leave the choice to the opponent, one to take White, none to take Black.
[[nodiscard]] std::vector<Move> swap2_turn(engine::Engine& engine, const Position& position,
                                           const Opponent& opponent,
                                           const std::stop_token& stop = {});
/// engine::balanced_moves at the opponent's level, for an opening that it has to finish.
[[nodiscard]] std::vector<Move> balanced_moves(engine::Engine& engine, const Position& position,
                                               int stones, const Opponent& opponent,
                                               const std::stop_token& stop = {});

}  // namespace inarow::opponents

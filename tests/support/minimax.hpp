#pragma once

#include <algorithm>
#include <vector>

#include "engine/analysis.hpp"
#include "support/positions.hpp"

namespace inarow::test {

/// 1, 0 or -1 for the side to move, by trying every line. A side passes only when it must.
inline int minimax(Position& position, int alpha = -1, int beta = 1) {
  if (position.outcome().is_over()) return position.outcome().winner ? -1 : 0;
  std::vector<Move> moves = position.legal_points();
  if (moves.empty()) moves.push_back(kPass);
  for (const Move move : moves) {
    position.play_legal(move);
    alpha = std::max(alpha, -minimax(position, -beta, -alpha));
    position.undo();
    if (alpha >= beta) break;
  }
  return alpha;
}

inline engine::Verdict true_verdict(Position position) {
  using enum engine::Verdict;
  return std::array{kLoss, kDraw, kWin}[minimax(position) + 1];
}

/// The result that the side to move gets by playing `move`.
inline engine::Verdict true_verdict(Position position, Move move) {
  using enum engine::Verdict;
  position.play_legal(move);
  return std::array{kWin, kDraw, kLoss}[minimax(position) + 1];
}

/// How `moves` end the game for the side to move; kUnknown if they do not. Throws if one is
/// illegal.
inline engine::Verdict replayed_verdict(Position position, const std::vector<Move>& moves) {
  using enum engine::Verdict;
  const Side mover = position.to_move();
  for (const Move move : moves) {
    if (!position.play(move)) throw std::invalid_argument("a line holds an illegal move");
  }
  if (!position.outcome().winner) return position.outcome().is_over() ? kDraw : kUnknown;
  return position.outcome().winner == mover ? kWin : kLoss;
}

/// An unfinished position on a random small board, with about `free` points left and, if it can
/// be had, no win in one for the side to move.
inline Position random_endgame(Rule rule, int free, Random& random) {
  while (true) {
    const int k = random.between(3, 5);
    const RuleSet rules = rules_of(rule, random.between(k, k + 2), random.between(3, k + 1), k);
    Position position = random_position(rules, rules.area() - free, 4, random);
    const auto wins = [&](Point point) {
      return position.verdict_at(point, position.to_move()) == RunVerdict::kWins;
    };
    if (position.empty_count() > free + 1) continue;
    if (std::ranges::none_of(position.legal_points(), wins)) return position;
  }
}

}  // namespace inarow::test

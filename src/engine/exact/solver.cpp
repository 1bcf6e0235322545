#include "engine/exact/solver.hpp"

#include "engine/exact/prover.hpp"

namespace inarow::engine::exact {
namespace {

/// Plays the game out from `move` on, for as long as the budget lasts.
std::vector<Move> play_out(Position position, Move move, std::optional<Side> winner,
                           Prover& prover) {
  std::vector<Move> line;
  for (std::optional<Move> next = move; next;) {
    line.push_back(*next);
    position.play_legal(*next);
    if (position.outcome().is_over()) break;
    prover.play(*next);
    const Side waiter = opponent(position.to_move());
    next =
        winner == waiter ? prover.natural_move() : prover.successful_move(winner.value_or(waiter));
  }
  return line;
}

}  // namespace

Solution solve(const Position& position, const Limits& limits, const std::stop_token& stop) {
  const Side mover = position.to_move();
  if (const Outcome& outcome = position.outcome(); outcome.is_over()) {
    if (!outcome.winner) return {Verdict::kDraw};
    return {outcome.winner == mover ? Verdict::kWin : Verdict::kLoss};
  }
  if (!fits(position)) return {};

  window::Budget budget(limits.time, limits.nodes, stop);
  Prover prover(position, budget, limits.table_bytes);
  Solution solution;
  if (const auto win = prover.successful_move(mover)) {
    solution = {Verdict::kWin, play_out(position, *win, mover, prover)};
  } else if (const auto hold = prover.successful_move(opponent(mover)); budget.is_spent()) {
    solution = {Verdict::kUnknown};
  } else if (hold) {
    solution = {Verdict::kDraw, play_out(position, *hold, std::nullopt, prover)};
  } else {
    solution = {Verdict::kLoss, play_out(position, prover.natural_move(), opponent(mover), prover)};
  }
  solution.nodes = budget.nodes();
  solution.seconds = budget.seconds();
  return solution;
}

}  // namespace inarow::engine::exact

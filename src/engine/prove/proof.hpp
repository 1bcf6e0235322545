#pragma once

#include <vector>

#include "engine/analysis.hpp"

/// Forced results, checked against every legal defence; see docs/coach.md.
namespace inarow::engine::prove {

/// Which result to look for, for the side to move.
enum class Goal { kAny, kWin, kLoss };

/// Which defence a proof's line shows.
enum class Defence {
  /// The best one, leaving out fours that only delay.
  kSensible,
  /// The one that lasts the most plies.
  kStubborn,
};

struct Request {
  /// Completing the line of a proof may take a little more than either limit.
  std::optional<Milliseconds> time;
  std::optional<std::uint64_t> nodes;
  /// A small board's exact value is given whatever the goal.
  Goal goal = Goal::kAny;
  Defence defence = Defence::kSensible;
  /// Legal moves along which the goal, if it is a win or a loss, is thought to be reached. They
  /// steer the verifier to moves that it would find unlikely, and are not trusted.
  std::vector<Move> guide;
};

struct Proof {
  /// For the side to move.
  Verdict verdict = Verdict::kUnknown;
  /// Legal moves to the end of the game. Empty with kUnknown and in a finished game. The
  /// verifier's line is always whole; the other searches' stop early if the limits run out.
  std::vector<Move> line;
  /// With a win or a loss: the game ends within this many plies.
  int plies = 0;
  std::uint64_t nodes = 0;
  double seconds = 0;
};

}  // namespace inarow::engine::prove

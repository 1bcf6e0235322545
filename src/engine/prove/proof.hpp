#pragma once

#include <vector>

#include "engine/analysis.hpp"

/// Forced results, checked against every legal defence; see docs/coach.md.
namespace inarow::engine::prove {

/// Which result to look for most, for the side to move.
enum class Goal { kAny, kWin, kLoss };

/// Which defence a proof's line shows.
enum class Defence {
  /// The best one, leaving out fours that only delay.
  kSensible,
  /// The one that lasts the most plies.
  kStubborn,
};

/// Which attacks may make up a win of five in a row.
enum class Reach {
  /// Fours alone: VCF.
  kFours,
  /// Fours, and moves that threaten to win by fours, such as open threes: VCT.
  kThreats,
  kAny,
};

struct Request {
  /// Completing the line of a proof may take a little more than either limit.
  std::optional<Milliseconds> time;
  std::optional<std::uint64_t> nodes;
  /// Another result is given too, if it turns up.
  Goal goal = Goal::kAny;
  Defence defence = Defence::kSensible;
  Reach reach = Reach::kAny;
  bool wants_line = true;
  int threads = 1;
};

struct Proof {
  /// For the side to move.
  Verdict verdict = Verdict::kUnknown;
  /// Legal moves to the end of the game. Empty with kUnknown and in a finished game. The
  /// verifier's line is whole if it was asked for; the other searches' stop early if the limits run
  /// out.
  std::vector<Move> line;
  /// With a win or a loss: the game ends within this many plies.
  int plies = 0;
  std::uint64_t nodes = 0;
  double seconds = 0;
  /// With a win or a loss in five in a row: the least that was shown to be enough.
  Reach reach = Reach::kAny;
  /// With kUnknown: more effort would find nothing within the reach that was asked for.
  bool is_exhausted = false;
};

}  // namespace inarow::engine::prove

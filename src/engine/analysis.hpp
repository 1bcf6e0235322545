#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "base/clock.hpp"
#include "rules/point.hpp"

namespace inarow::engine {

inline constexpr int kMaxThreads = 64;

/// A search ends at the first limit it meets, when asked to stop, or when the result is certain.
/// With one thread, no time limit and a cleared engine it is exactly repeatable.
struct Limits {
  /// Never exceeded.
  std::optional<Milliseconds> time;
  /// Set when saved time is worth something: the search aims at this, and takes less for an easy
  /// move and more, up to `time`, for a hard one.
  std::optional<Milliseconds> usual_time;
  std::optional<std::uint64_t> nodes;
  std::optional<int> depth;
  int threads = 1;
  /// How many of the best moves to score exactly.
  int lines = 1;
  /// Answer at once when there is a single sensible move, leaving its score rough.
  bool hurry_when_forced = false;
  /// If any are given, only these first moves are searched; they must be legal.
  std::vector<Move> only_moves;
  /// Whether to continue a proven best line to its end, which takes a little more than the limits.
  bool plays_out = true;
};

/// For the side to move. Anything but kUnknown is a forced result.
enum class Verdict { kUnknown, kWin, kLoss, kDraw };

struct Line {
  /// Never empty, and legal when replayed.
  std::vector<Move> moves;
  /// The expected result for the side to move, from 0 to 1, with a draw as a half.
  double win_rate = 0.5;
  Verdict verdict = Verdict::kUnknown;
  /// With a win or a loss: the game ends within this many plies.
  int plies = 0;
};

struct Analysis {
  /// Best first. Empty only if the game is over; a pass only if no point is legal.
  std::vector<Line> lines;
  Verdict verdict = Verdict::kUnknown;
  int depth = 0;
  std::uint64_t nodes = 0;
  double seconds = 0;

  [[nodiscard]] Move best() const { return lines.front().moves.front(); }
};

/// Called on the searching thread after each completed depth.
using Progress = std::function<void(const Analysis&)>;

}  // namespace inarow::engine

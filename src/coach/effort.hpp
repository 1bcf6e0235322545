#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "base/clock.hpp"

/// Analysis, review, hints and puzzles; see docs/coach.md. Calls return findings, which
/// text/study_text.hpp puts into words. Each blocks, shares nothing, and may run on any thread.
namespace inarow::coach {

/// What a call may spend. Left empty, a review takes up to 12 s or 0.22 s a move, and anything else
/// up to 4 s. With `nodes` alone and one thread, a call is exactly repeatable.
struct Effort {
  /// For the whole call.
  std::optional<Milliseconds> time;
  /// For an ordinary look at one position. Critical ones get several times as many.
  std::optional<std::uint64_t> nodes;
  int threads = 1;
};

/// Told the share of the work done, from 0 to 1 and never falling, on the calling thread.
using Progress = std::function<void(double)>;

}  // namespace inarow::coach

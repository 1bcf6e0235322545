#pragma once

#include <optional>
#include <stop_token>

#include "coach/hint.hpp"
#include "coach/puzzle.hpp"

// Judging a move in a puzzle or a lesson.
namespace inarow::coach {

/// Counting nodes alone, a busy machine never refuses a move that an idle one accepts.
inline constexpr Effort kAnsweringEffort{.nodes = 80'000};

enum class PuzzleState { kGoesOn, kSolved, kWrong, kRefused };

struct PuzzleReply {
  PuzzleState state = PuzzleState::kGoesOn;
  /// With kGoesOn: the most stubborn defence, which the caller plays, and how many more moves the
  /// win then takes.
  Move defence = kPass;
  int moves_left = 0;
  /// With kWrong, its `line` is the refutation to show. It has the reason why a point is forbidden.
  Finding finding;
};

/// Answers `move` in `position`, which is a win's with the moves so far. Any move that is proven
/// to keep the win is accepted. Empty if it was stopped.
[[nodiscard]] std::optional<PuzzleReply> answer_win(const Position& position, Move move,
                                                    const Effort& effort = {},
                                                    const std::stop_token& stop = {},
                                                    const Progress& progress = {});
/// The same for any kind of puzzle. A win in one takes only a move that wins at once.
[[nodiscard]] std::optional<PuzzleReply> answer_puzzle(const Puzzle& puzzle,
                                                       const Position& position, Move move,
                                                       const std::stop_token& stop = {},
                                                       const Progress& progress = {});

/// Leads to the first move of the solution, with no search.
[[nodiscard]] Hint first_hint(const Puzzle& puzzle);

}  // namespace inarow::coach

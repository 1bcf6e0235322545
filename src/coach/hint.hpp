#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "coach/finding.hpp"

namespace inarow::coach {

/// What the side to move should be looking for.
enum class Aim {
  /// By `plan`, which may be a single move.
  kWin,
  /// The opponent's `threat` is on the board.
  kBlock,
  /// Left alone, the opponent wins by `plan`.
  kPrevent,
  /// The game is lost against best play.
  kResist,
  kBuild,
  // The tasks of puzzles and lessons: a defence, a forbidden point, and the shape that `tactic`
  // makes.
  kSave,
  kFindFoul,
  kShape,
};

/// What to look for, then where, then the move with its reason.
enum class HintStep { kIdea, kArea, kMove };

struct Hint {
  Position position{};
  Aim aim = Aim::kBuild;
  /// The top left and bottom right of a rectangle that holds the move, not always in its middle.
  Point area_first;
  Point area_last;
  /// The move, which is a pass only if no point is legal, and what it does.
  Tactic tactic;
  /// From the move on.
  std::vector<Move> line;
  Evaluation standing;
  std::optional<Figure> threat;
  std::optional<Plan> plan;

  [[nodiscard]] Move move() const { return tactic.move; }
};

/// Sets the area around the move: about a third of the board each way, or a row of a tiny board.
void choose_area(Hint& hint);

/// All three steps at once. Empty if the game is over or the call was stopped.
[[nodiscard]] std::optional<Hint> find_hint(const Position& position, const Effort& effort = {},
                                            const std::stop_token& stop = {},
                                            const Progress& progress = {});

}  // namespace inarow::coach

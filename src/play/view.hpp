#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <system_error>
#include <variant>
#include <vector>

#include "play/errand.hpp"
#include "play/game.hpp"
#include "play/scene.hpp"

namespace inarow::play {

/// All that a screen needs, as it stood at one moment.
struct View {
  Game game;
  /// Rises whenever the game changes, but not as time passes or a search deepens.
  std::uint64_t revision = 0;
  /// By seat, with the running turn counted: the time left, or without a limit the time used.
  std::array<Milliseconds, 2> clocks{};
  /// The game's position, with the hint's marks.
  Scene scene;
  std::optional<Thinking> thinking;
  std::optional<Hint> hint;
  /// After a run of wins or losses that this game completed.
  std::optional<int> suggested_level;
  /// Whether a past game is being stepped through, with nobody playing.
  bool replaying = false;
  /// The moves that redo would bring back.
  int moves_ahead = 0;
  bool can_undo = false;
  bool can_redo = false;
};

/// Something was done in the game, as opposed to redone.
struct Acted {
  Action action;
  opponents::Idea idea = opponents::Idea::kNone;
  /// kOverline or kBlocked if the move made a line that looks like a win but is none.
  RunVerdict run = RunVerdict::kTooShort;
};

/// Told once; the game goes on.
struct NotSaved {
  std::filesystem::path path;
  std::error_code error;
};

/// What a player should be told once.
using Notice = std::variant<Acted, NotSaved>;

enum class Obstacle {
  kIllegalMove,
  kGameOver,
  kComputersTurn,
  kChoiceDue,
  kNoChoiceDue,
  kNothingToUndo,
  kNothingToRedo,
  kNotThinking,
  kNoHintInOpening,
  kReplaying,
  /// The coach has not finished the review, or judging the last move.
  kBusy,
  kNoSuchLesson,
  kNoLine,
  kNoSuchStep,
  /// The puzzle is solved, failed or shown, or there is none.
  kPuzzleOver,
};

/// Why a command changed nothing.
struct Denial {
  Obstacle obstacle;
  /// With kIllegalMove.
  MoveError error{};

  bool operator==(const Denial&) const = default;
};

using Reply = Result<void, Denial>;

[[nodiscard]] inline Reply deny(Obstacle obstacle) { return failure(Denial{obstacle}); }

/// Whether the side to move may put a stone on `point`.
[[nodiscard]] inline Reply check_point(const Position& position, Point point) {
  const auto error = point == kPass ? MoveError{Refusal::kOffBoard} : position.refusal(point);
  if (error) return failure(Denial{Obstacle::kIllegalMove, *error});
  return {};
}

/// Whether "why not here?" has an answer: as check_point, but that the point may be forbidden.
[[nodiscard]] inline Reply check_question(const Position& position, Point point) {
  const Reply legal = check_point(position, point);
  return legal || legal.error().error.refusal == Refusal::kForbidden ? Reply{} : legal;
}

}  // namespace inarow::play

#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <system_error>
#include <variant>
#include <vector>

#include "play/game.hpp"
#include "play/thinker.hpp"

namespace inarow::play {

struct Hint {
  Move move;
  coach::Idea idea = coach::Idea::kNone;
};

struct Thinking {
  Task task = Task::kMove;
  SearchProgress progress;
};

/// All that a screen needs, as it stood at one moment.
struct View {
  Game game;
  /// Rises whenever the game changes, but not as time passes or a search deepens.
  std::uint64_t revision = 0;
  /// By seat, with the running turn counted: the time left, or without a limit the time used.
  std::array<Milliseconds, 2> clocks{};
  std::vector<Point> forbidden;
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
  coach::Idea idea = coach::Idea::kNone;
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
};

/// Why a command changed nothing.
struct Denial {
  Obstacle obstacle;
  /// With kIllegalMove.
  MoveError error{};

  bool operator==(const Denial&) const = default;
};

using Reply = Result<void, Denial>;

}  // namespace inarow::play

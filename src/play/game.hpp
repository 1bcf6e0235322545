#pragma once

#include <optional>
#include <vector>

#include "play/setup.hpp"
#include "rules/position.hpp"

namespace inarow::play {

/// What the player to act is asked for. Every game ends up in kPlay; the others are Swap2's steps.
enum class Stage { kPlay, kPlaceThree, kFirstChoice, kPlaceTwo, kSecondChoice };

[[nodiscard]] constexpr bool is_choice(Stage stage) {
  return stage == Stage::kFirstChoice || stage == Stage::kSecondChoice;
}

enum class ActionKind { kMove, kTakeBlack, kTakeWhite, kAddTwo, kResign, kRunOutOfTime };

struct Action {
  ActionKind kind = ActionKind::kMove;
  Seat by = Seat::kOne;
  /// With kMove.
  Move move = kPass;
  /// What it took off the clock of the player whose turn it was.
  Milliseconds spent{};

  bool operator==(const Action&) const = default;
};

enum class Cause { kBoard, kResignation, kTime };

struct Finish {
  /// With kBoard the position's outcome has the details.
  Cause cause = Cause::kBoard;
  /// Empty in a draw.
  std::optional<Seat> winner;

  bool operator==(const Finish&) const = default;
};

/// A position with its players, their opening procedure and their clocks. A plain value.
class Game {
 public:
  /// `start` has no moves of its own, and is empty under Swap2.
  Game(const Setup& setup, Position start);
  explicit Game(const Setup& setup = {}) : Game(setup, Position(setup.rules)) {}

  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] const RuleSet& rules() const { return setup_.rules; }
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] Position start() const;
  [[nodiscard]] const std::vector<Action>& actions() const { return actions_; }

  [[nodiscard]] Stage stage() const;
  [[nodiscard]] Seat to_act() const;
  /// Until Swap2 has settled the colours, the opener counts as Black.
  [[nodiscard]] Seat seat_of(Side side) const;
  [[nodiscard]] Side side_of(Seat seat) const;
  [[nodiscard]] std::optional<Finish> finish() const;
  [[nodiscard]] bool is_over() const { return finish().has_value(); }
  /// After the last action: the time left under a time control, and otherwise the time used.
  [[nodiscard]] Milliseconds clock(Seat seat) const;

  /// Does it and returns true, if the stage and the board allow it. As in a record, a forbidden
  /// move is allowed and loses, unless White's reply follows: that is the one action that a
  /// finished game takes, so whoever offers moves to a player checks is_over() first.
  [[nodiscard]] bool act(const Action& action);
  /// Takes back the last action, of which there must be one.
  Action take_back();
  /// Each player takes over the other's stones, role and clock.
  void swap_seats();

  bool operator==(const Game&) const = default;

 private:
  [[nodiscard]] const Action* colour_choice() const;

  Setup setup_;
  Position position_;
  std::vector<Action> actions_;
};

/// The game of `setup` that has reached `position`, with its moves as history.
[[nodiscard]] Game game_at(Setup setup, const Position& position);

}  // namespace inarow::play

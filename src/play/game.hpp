#pragma once

#include <optional>
#include <span>
#include <vector>

#include "play/setup.hpp"
#include "rules/opening.hpp"

namespace inarow::play {

enum class ActionKind {
  /// A stone or a pass. To keep an offered fifth move is to play it.
  kMove,
  kTakeBlack,
  kTakeWhite,
  kAddTwo,
  kResign,
  kRunOutOfTime,
  kMakeOffers,
  kNumber,
  kOffer,
  /// The answers to an offer of a draw. Only the first becomes part of the game.
  kAgreeDraw,
  kDeclineDraw,
  /// The answers to a warning in teaching mode. Neither becomes part of the game.
  kTakeBack,
  kPlayAnyway,
};

/// The name by which saves and the page's commands know it.
[[nodiscard]] std::string_view action_name(ActionKind kind);
[[nodiscard]] std::optional<ActionKind> action_named(std::string_view name);
[[nodiscard]] ActionKind action_kind(OpeningAction::Kind kind);

/// Who thought of a move.
enum class Author : char {
  kHolder = '.',
  /// The players have swapped sides since.
  kOtherSeat = 's',
  /// It came with the position from which the game was started.
  kNeither = 'g',
};

struct Action {
  ActionKind kind = ActionKind::kMove;
  Seat by = Seat::kOne;
  /// With kMove and kOffer.
  Move move = kPass;
  /// What it took off the clock of the player whose turn it was.
  Milliseconds spent{};
  /// With kNumber.
  int number = 0;
  /// With kMove. The game is the same whoever it was.
  Author author = Author::kHolder;

  bool operator==(const Action& that) const {
    return kind == that.kind && by == that.by && move == that.move && spent == that.spent &&
           number == that.number;
  }
};

enum class Cause { kBoard, kResignation, kTime, kAgreement };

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
  /// `start` has no moves of its own, and is empty under an opening rule.
  Game(const Setup& setup, Position start);
  explicit Game(const Setup& setup = {}) : Game(setup, Position(setup.rules)) {}

  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] const RuleSet& rules() const { return setup_.rules; }
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] Position start() const;
  [[nodiscard]] const std::vector<Action>& actions() const { return actions_; }

  /// It stays as it is once it is done.
  [[nodiscard]] const OpeningState& opening() const { return opening_; }
  /// The game's action for one of the opening, by the player to act.
  [[nodiscard]] Action action_for(const OpeningAction& action) const;
  [[nodiscard]] Seat to_act() const;
  /// Until a colour is chosen, the opener counts as Black.
  [[nodiscard]] Seat seat_of(Side side) const;
  [[nodiscard]] Side side_of(Seat seat) const;
  [[nodiscard]] std::optional<Finish> finish() const;
  [[nodiscard]] bool is_over() const { return finish().has_value(); }
  /// After the last action: the time left under a time control, and otherwise the time used.
  [[nodiscard]] Milliseconds clock(Seat seat) const;

  /// The moves that a person made here, each by its number from 1.
  [[nodiscard]] std::vector<int> persons_plies() const;

  /// Does it and returns true, if the opening and the board allow it. As in a record, a forbidden
  /// move is allowed and loses, unless White's reply follows: that is the one action that a
  /// finished game takes, so whoever offers moves to a player checks is_over() first.
  [[nodiscard]] bool act(const Action& action);
  /// Takes back the last action, of which there must be one.
  Action take_back();
  /// Each player takes over the other's stones, role and clock.
  void swap_seats();

  bool operator==(const Game&) const = default;

 private:
  [[nodiscard]] Seat seat_of(Role role) const;
  [[nodiscard]] bool act_in_turn(const Action& action);

  Setup setup_;
  Position position_;
  OpeningState opening_;
  std::vector<Action> actions_;
  /// For each action, whether it handed the turn over, which is what earns the increment.
  std::vector<bool> ends_turn_;
};

/// The game of `setup` that has reached `position`, with its moves as history.
[[nodiscard]] Game game_at(Setup setup, const Position& position);
/// The same through `opening`, whose stones the moves of `position` begin with.
[[nodiscard]] Game game_at(Setup setup, const OpeningState& opening, const Position& position);
/// The game of `setup` once `stones` are laid, with no swap between them. Empty if its opening rule
/// does not allow them.
[[nodiscard]] std::optional<Game> game_after(const Setup& setup, std::span<const Move> stones);
/// Whether a game under the rule can begin with any of the 26 openings, and have its steps ahead.
[[nodiscard]] bool allows_named_openings(OpeningRule rule);

}  // namespace inarow::play

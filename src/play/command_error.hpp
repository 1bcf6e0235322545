#pragma once

#include "rules/opening.hpp"

namespace inarow::play {

enum class CommandErrorKind {
  kIllegalMove,
  kGameOver,
  kComputersTurn,
  kChoiceDue,
  kNumberDue,
  kNoChoiceDue,
  /// The opening rule does not allow that point or number.
  kBreaksOpening,
  /// A pass or a draw has to wait for the end of the opening.
  kInOpening,
  kNeedsTwoPeople,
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
  /// It would give the solution away.
  kPuzzleOpen,
  kNotOwnPuzzle,
  /// A lesson goes on only from a board that is done.
  kBoardUnsolved,
  kLessonsOver,
  /// It has no meaning in this kind of game, or at this stage of it.
  kNotNow,
  /// It asks for what is already so.
  kAlreadySo,
};

/// Why a command changed nothing.
struct CommandError {
  CommandErrorKind kind;
  /// With kIllegalMove.
  MoveError move{};
  /// With kBreaksOpening: why, and the prompt's limits.
  OpeningError opening{};
  Zone zone{};
  int most = 0;

  bool operator==(const CommandError&) const = default;
};

using Reply = Result<void, CommandError>;

[[nodiscard]] inline Reply refuse(CommandErrorKind kind) { return failure(CommandError{kind}); }
[[nodiscard]] inline Reply require(bool condition, CommandErrorKind otherwise) {
  return condition ? Reply{} : refuse(otherwise);
}

/// Whether the side to move may put a stone on `point`.
[[nodiscard]] inline Reply check_point(const Position& position, Point point) {
  const auto error = point == kPass ? MoveError{Refusal::kOffBoard} : position.refusal(point);
  if (error) return failure(CommandError{CommandErrorKind::kIllegalMove, *error});
  return {};
}

/// Whether the opening takes the action.
[[nodiscard]] inline Reply check_action(const OpeningState& opening, const OpeningAction& action) {
  const auto error = opening.refusal(action);
  if (!error) return {};
  if (error->cause == OpeningError::Cause::kIllegalMove) {
    return failure(CommandError{CommandErrorKind::kIllegalMove, error->move});
  }
  const Prompt prompt = opening.prompt();
  return failure(
      CommandError{CommandErrorKind::kBreaksOpening, {}, *error, prompt.zone, prompt.most});
}

/// Whether "why not here?" has an answer: as check_point, but that the point may be forbidden.
[[nodiscard]] inline Reply check_question(const Position& position, Point point) {
  const Reply legal = check_point(position, point);
  return legal || legal.error().move.refusal == Refusal::kForbidden ? Reply{} : legal;
}

}  // namespace inarow::play

#pragma once

#include <optional>

#include "play/command_error.hpp"
#include "play/job_handle.hpp"
#include "play/views.hpp"

namespace inarow::play {

/// The board of a puzzle or a lesson while it is being solved: it has each move judged, and
/// defends. Like Controller it never waits, and one thread owns it.
class Attempt {
 public:
  explicit Attempt(JobRunner& runner) : job_(runner) {}

  void set(std::optional<coach::Puzzle> puzzle);

  /// The answer appears in a later view. After a wrong move, it is played in that move's place.
  [[nodiscard]] Reply place(Point point);
  /// Takes back a wrong move; otherwise begins the puzzle again.
  [[nodiscard]] Reply try_again();
  /// In steps, as in a game.
  [[nodiscard]] Reply ask_for_hint();
  [[nodiscard]] Reply show_solution();
  [[nodiscard]] Reply go_to_step(int step);
  [[nodiscard]] Reply step_by(int moves) { return go_to_step(state_.walk.step + moves); }
  /// If the wrong move is proven to lose.
  void play_out_refutation();

  /// Whether there is a puzzle at all; one that takes a move or a hint; one that is past solving.
  [[nodiscard]] Reply check_set() const;
  [[nodiscard]] Reply check_open() const;
  [[nodiscard]] Reply check_answered() const;
  [[nodiscard]] Reply check_step(int moves) const;

  /// While something else is on the screen.
  void pause() { job_.suspend(); }
  void unpause() { job_.resume(); }
  /// Call it when the runner wakes you. Returns whether a move has been judged.
  bool update();

  [[nodiscard]] const std::optional<coach::Puzzle>& puzzle() const { return state_.puzzle; }
  [[nodiscard]] PuzzleStage stage() const { return state_.stage; }
  /// Whether a hint has named the move.
  [[nodiscard]] bool is_given_away() const;
  [[nodiscard]] AttemptView view() const;

 private:
  void accept(const coach::PuzzleReply& reply);
  void enter(PuzzleStage stage, Walk walk);
  [[nodiscard]] bool seeks_forbidden_point() const;
  [[nodiscard]] Scene scene() const;

  JobHandle job_;
  /// All of the view but its scene and its thinking.
  AttemptView state_;
  /// The puzzle with the good moves so far, and their defences.
  Position position_;
  std::optional<Point> asked_;
};

}  // namespace inarow::play

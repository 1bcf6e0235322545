#pragma once

#include <optional>
#include <vector>

#include "play/command_error.hpp"
#include "play/job_handle.hpp"
#include "play/views.hpp"

namespace inarow::play {

/// Analysis mode: the player moves for both sides or sets up stones, and the engine looks at each
/// position for a while. Like Controller it never waits, and one thread owns it.
class Analyst {
 public:
  /// Begins to think at once. The moves of `position` can be undone.
  Analyst(JobRunner& runner, const Position& position, const coach::Effort& effort);

  [[nodiscard]] Reply place(Point point);
  /// Plays the first move of one of the analysis's lines, from 0.
  [[nodiscard]] Reply play_line(int index);
  /// Shows the position after so many steps; undo is go_to(step - 1).
  [[nodiscard]] Reply go_to(int step);

  /// These make a set-up position, without a history of moves. Each is a step that can be undone.
  [[nodiscard]] Reply set_point(Point point, std::optional<Side> stone);
  void set_to_move(Side side);
  void clear_board();

  /// Judges any point for the side to move. The finding appears in a later view.
  [[nodiscard]] Reply why_not(Point point);

  /// While something else is on the screen.
  void pause() { job_.suspend(); }
  void unpause() { job_.resume(); }
  /// Call it when the runner wakes you.
  void update();

  [[nodiscard]] const Position& position() const { return steps_[step_]; }
  [[nodiscard]] int step() const { return step_; }
  [[nodiscard]] int steps() const { return static_cast<int>(steps_.size()) - 1; }
  [[nodiscard]] AnalysisView view() const;

 private:
  void set_up(const std::vector<Stone>& stones, Side to_move);
  void add_step(Position next);
  void look_afresh();
  void analyse();

  JobHandle job_;
  coach::Effort effort_;
  std::vector<Position> steps_;
  int step_ = 0;
  engine::Analysis analysis_;
  bool analysed_ = false;
  std::optional<Point> asked_;
  std::optional<coach::Finding> finding_;
};

}  // namespace inarow::play

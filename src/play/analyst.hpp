#pragma once

#include <optional>
#include <vector>

#include "play/study_options.hpp"
#include "play/view.hpp"

namespace inarow::play {

struct AnalysisView {
  Scene scene;
  /// The best moves so far. It has no lines at first, nor in a finished game.
  engine::Analysis analysis;
  std::optional<Thinking> thinking;
  /// The answer to why_not(), until the position changes.
  std::optional<coach::Finding> finding;
  /// Moves and changes to the set-up: how many are on the board, and how many with those undone.
  int step = 0;
  int steps = 0;
};

/// Analysis mode: the player moves for both sides or sets up stones, and the engine looks at each
/// position for a while. Like Controller it never waits, and one thread owns it.
class Analyst {
 public:
  static constexpr int kLines = 4;

  /// Begins to think at once. The moves of `position` can be undone.
  Analyst(Thinker& thinker, const Position& position, StudyOptions options);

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
  void pause() { errand_.suspend(); }
  void unpause() { errand_.resume(); }
  /// Call it when the thinker wakes you.
  void update();

  [[nodiscard]] const Position& position() const { return steps_[step_]; }
  [[nodiscard]] AnalysisView view() const;

 private:
  void set_up(const std::vector<Stone>& stones, Side to_move);
  void add_step(Position next);
  void look_afresh();
  void analyse();

  Errand errand_;
  StudyOptions options_;
  std::vector<Position> steps_;
  int step_ = 0;
  engine::Analysis analysis_;
  bool analysed_ = false;
  std::optional<Point> asked_;
  std::optional<coach::Finding> finding_;
};

}  // namespace inarow::play

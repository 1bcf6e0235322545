#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "play/command_error.hpp"
#include "play/probe.hpp"
#include "play/tree_editor.hpp"

namespace inarow::play {

/// Analysis mode: the player moves for both sides or sets up stones, and the engine looks at each
/// position for a while. Like Controller it never waits, and one thread owns it.
class Analyst {
 public:
  /// Begins to think at once, about the position that `editor` shows. Every move goes into its
  /// tree.
  Analyst(JobRunner& runner, std::shared_ptr<TreeEditor> editor, const coach::Effort& effort);

  /// Tries a defence against a proof. Otherwise it plays on from what is shown, but before a
  /// threat.
  [[nodiscard]] Reply place(Point point);
  /// Plays the first move of one of the analysis's lines, from 0.
  [[nodiscard]] Reply play_line(int index);
  /// Shows the position after so many steps, of a tool's line if one is shown.
  [[nodiscard]] Reply go_to(int step);
  [[nodiscard]] Reply step_by(int moves) { return go_to(step() + moves); }
  [[nodiscard]] Reply check_step(int moves) const;
  [[nodiscard]] Reply set_lines(int count);

  /// One of the best moves' lines, from 0, or else the line of the tool that is open.
  [[nodiscard]] std::vector<Move> line_to_keep(int index) const;
  /// Call it when something else has used the editor.
  void follow_editor();

  /// These make a set-up position, without a history of moves. Each is a node of the tree.
  [[nodiscard]] Reply set_point(Point point, std::optional<Side> stone);
  [[nodiscard]] Reply set_to_move(Side side);
  [[nodiscard]] Reply clear_board();

  /// Judges any point for the side to move. The finding appears in a later view.
  [[nodiscard]] Reply why_not(Point point);
  /// For any tool but kQuestion. kDefences stays open as the position changes.
  void open(Tool tool);
  [[nodiscard]] Tool tool() const { return probe_ ? probe_->tool() : Tool::kLines; }

  /// While something else is on the screen.
  void pause() { probe_ ? probe_->pause() : job_.suspend(); }
  void unpause() { probe_ ? probe_->unpause() : job_.resume(); }
  /// Call it when the runner wakes you.
  void update();

  [[nodiscard]] const Position& position() const { return editor_->position(); }
  [[nodiscard]] AnalysisView view() const;

 private:
  [[nodiscard]] bool shows_line() const { return probe_ && tool() != Tool::kDefences; }
  [[nodiscard]] int step() const {
    return shows_line() ? probe_->walk().step : editor_->cursor().step();
  }
  void ask(Tool tool, Point point = {});
  [[nodiscard]] std::vector<Move> question_line() const;
  [[nodiscard]] Reply set_up(const std::vector<Stone>& stones, Side to_move);
  [[nodiscard]] Reply followed(const Reply& reply);
  void look_afresh();
  void analyse();

  JobRunner& runner_;
  JobHandle job_;
  coach::Effort effort_;
  std::shared_ptr<TreeEditor> editor_;
  /// What the analysis, or the open tool, is about.
  Position subject_;
  engine::Analysis analysis_;
  bool analysed_ = false;
  int lines_ = AnalysisView::kUsualLines;
  std::optional<Probe> probe_;
};

}  // namespace inarow::play

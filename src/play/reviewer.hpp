#pragma once

#include <filesystem>
#include <optional>

#include "play/command_error.hpp"
#include "play/job_handle.hpp"
#include "play/views.hpp"

namespace inarow::play {

/// Reviews one game and leads the player through what it found. Like Controller it never waits,
/// and one thread owns it. Destroying it cancels the work.
class Reviewer {
 public:
  /// Begins at once. When it is done it shows the first lesson, and the wins that a person missed
  /// join the puzzle book in `folder`.
  Reviewer(JobRunner& runner, Game game, const coach::Effort& effort, std::filesystem::path folder,
           coach::RuledOpening opening = {});

  /// Shows the game after `ply` moves, which is possible while the review is still under way.
  [[nodiscard]] Reply go_to(int ply);
  /// From 0. It also gives the answer to "try again".
  [[nodiscard]] Reply show_lesson(int index);
  /// Begins one of the finding's lines, with its first move on the board.
  [[nodiscard]] Reply follow(Branch branch);
  [[nodiscard]] Reply go_to_step(int step);
  /// Along the line, or with kGame along the game.
  [[nodiscard]] Reply step_by(int moves);

  /// Hides the answer to the lesson in hand.
  [[nodiscard]] Reply try_again();
  /// With kRetry, tries a move in the lesson's position. Otherwise asks "why not here?" about any
  /// free point of the position shown, a forbidden one included. A later view has the answer.
  [[nodiscard]] Reply pick(Point point);
  /// From kWhyNot or kRetry to where it began.
  [[nodiscard]] Reply back();

  /// Adds the missed wins to the puzzles, which happens by itself if a person played the game here.
  void keep_puzzles();

  [[nodiscard]] Reply check_keep_puzzles() const;
  [[nodiscard]] Reply check_done() const;
  [[nodiscard]] Reply check_follow(Branch branch) const;
  [[nodiscard]] Reply check_step(int moves) const;
  [[nodiscard]] Reply check_try_again() const;

  /// While something else is on the screen.
  void pause() { job_.suspend(); }
  void unpause() { job_.resume(); }
  /// Call it when the runner wakes you.
  void update();

  [[nodiscard]] Focus focus() const { return state_.focus; }
  [[nodiscard]] ReviewView view() const;

 private:
  void accept(Reviewed reviewed);
  void open_lesson(int index);
  void focus_on(Focus focus, const Position& position);
  [[nodiscard]] Scene scene() const;

  JobHandle job_;
  coach::Effort effort_;
  std::filesystem::path folder_;
  /// All of the view but its scene and its thinking.
  ReviewView state_;
  std::optional<Point> asked_;
  /// Those that are not in the book yet.
  std::vector<coach::Puzzle> puzzles_;
};

}  // namespace inarow::play

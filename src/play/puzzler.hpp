#pragma once

#include <filesystem>
#include <optional>
#include <utility>
#include <vector>

#include "play/command_error.hpp"
#include "play/job_handle.hpp"
#include "play/views.hpp"

namespace inarow::play {

/// Sets puzzles, defends them and saves how each went. Like Controller it never waits, and one
/// thread owns it. Leaving a puzzle half done records nothing.
class Puzzler {
 public:
  /// Sets the first puzzle. The book is kept in `folder`, usually os::data_folder().
  Puzzler(JobRunner& runner, std::filesystem::path folder, const coach::PuzzleFilter& filter = {});

  /// Skipping an unfinished puzzle counts as not solving it.
  void next();
  /// Sets a puzzle that matches, and records nothing.
  void choose(const coach::PuzzleFilter& filter);
  void set(const coach::Puzzle& puzzle);

  /// The answer appears in a later view. After a wrong move, it is played in that move's place.
  [[nodiscard]] Reply place(Point point);
  /// Takes back a wrong move; otherwise begins the puzzle again. Only the first attempt counts.
  [[nodiscard]] Reply try_again();
  /// In steps, as in a game. The last, which names the move, counts as not solving it.
  [[nodiscard]] Reply ask_for_hint();
  [[nodiscard]] Reply show_solution();
  [[nodiscard]] Reply go_to_step(int step);
  [[nodiscard]] Reply step_by(int moves) { return go_to_step(state_.walk.step + moves); }

  /// Whether there is a puzzle at all; one that takes a move or a hint; one that is past solving.
  [[nodiscard]] Reply check_set() const;
  [[nodiscard]] Reply check_open() const;
  [[nodiscard]] Reply check_answered() const;
  [[nodiscard]] Reply check_step(int moves) const;

  /// While something else is on the screen.
  void pause() { job_.suspend(); }
  void unpause() { job_.resume(); }
  /// Call it when the runner wakes you.
  void update();

  [[nodiscard]] PuzzleView view() const;

 private:
  void accept(const coach::PuzzleReply& reply);
  void enter(PuzzleStage stage, Walk walk);
  void record(bool solved);

  JobHandle job_;
  std::filesystem::path folder_;
  coach::PuzzleBook book_;
  /// All of the view but its scene and its thinking.
  PuzzleView state_;
  /// The puzzle with the good moves so far, and their defences.
  Position position_;
  std::optional<Point> asked_;
  bool recorded_ = false;
  /// Attempts that could not be saved, and go with the next.
  std::vector<std::pair<coach::Puzzle, bool>> unsaved_;
};

}  // namespace inarow::play

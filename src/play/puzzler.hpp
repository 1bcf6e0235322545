#pragma once

#include <filesystem>

#include "play/attempt.hpp"
#include "play/puzzle_file.hpp"

namespace inarow::play {

/// Sets puzzles and saves how each went. Only the first try at one counts, and leaving it half
/// done records nothing.
class Puzzler {
 public:
  /// Sets the first puzzle. The book is kept in `folder`, usually os::data_folder().
  Puzzler(JobRunner& runner, std::filesystem::path folder, const coach::PuzzleFilter& filter = {});

  /// A puzzle that has no result yet is skipped, which is no failure.
  void next();
  /// Sets a puzzle that matches, and records nothing.
  void choose(const coach::PuzzleFilter& filter);
  void set(const std::optional<coach::Puzzle>& puzzle);
  /// Takes one of the player's own out of the book, and sets another.
  [[nodiscard]] Reply remove();
  [[nodiscard]] Reply check_remove() const;

  /// The last step of a hint, like the solution, counts as not solving the puzzle.
  [[nodiscard]] Reply ask_for_hint();
  [[nodiscard]] Reply show_solution();
  /// For all else that is done on the board.
  [[nodiscard]] Attempt& attempt() { return attempt_; }

  void pause() { attempt_.pause(); }
  void unpause() { attempt_.unpause(); }
  void update();

  [[nodiscard]] PuzzleView view() const;

 private:
  void record(bool solved);

  Attempt attempt_;
  BookKeeper keeper_;
  coach::PuzzleFilter filter_;
  coach::PuzzleTally tally_;
  bool is_own_ = false;
  /// What has been recorded of this puzzle.
  std::optional<bool> solved_;
};

}  // namespace inarow::play

#pragma once

#include <filesystem>
#include <optional>

#include "coach/puzzle_book.hpp"
#include "play/view.hpp"

namespace inarow::play {

enum class PuzzleStage {
  kSolving,
  kSolved,
  /// The last move let the win go; `walk` is that move and its refutation.
  kWrong,
  /// `walk` is the solution.
  kShown,
};

struct PuzzleView {
  /// Empty only if none matches the filter. Do not show its solution.
  std::optional<coach::Puzzle> puzzle;
  /// It comes from one of the player's games.
  bool own = false;
  PuzzleStage stage = PuzzleStage::kSolving;
  /// It has been recorded as not solved, and will come back.
  bool failed = false;
  Scene scene;
  /// What go_to_step() moves along; it is empty while solving.
  Walk walk;
  std::optional<Thinking> thinking;
  /// To the player's last move. Its defence is already on the board.
  std::optional<coach::PuzzleReply> reply;
  std::optional<Hint> hint;
  coach::PuzzleFilter filter;
  coach::PuzzleTally tally;
  /// Why progress is not being saved.
  std::optional<coach::BookError> book_error;
};

/// Sets puzzles, defends them and saves how each went. Like Controller it never waits, and one
/// thread owns it. Leaving a puzzle half done records nothing.
class Puzzler {
 public:
  /// Sets the first puzzle. The book is kept in `folder`, usually os::data_folder().
  Puzzler(Thinker& thinker, std::filesystem::path folder, const coach::PuzzleFilter& filter = {});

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

  /// While something else is on the screen.
  void pause() { errand_.suspend(); }
  void unpause() { errand_.resume(); }
  /// Call it when the thinker wakes you.
  void update();

  [[nodiscard]] PuzzleView view() const;

 private:
  [[nodiscard]] Reply check_open() const;
  void accept(const coach::PuzzleReply& reply);
  void enter(PuzzleStage stage, Walk walk);
  void record(bool solved);

  Errand errand_;
  std::filesystem::path folder_;
  coach::PuzzleBook book_;
  /// All of the view but its scene and its thinking.
  PuzzleView state_;
  /// The puzzle with the good moves so far, and their defences.
  Position position_;
  std::optional<Point> asked_;
  bool recorded_ = false;
};

}  // namespace inarow::play

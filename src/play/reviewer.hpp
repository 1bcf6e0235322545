#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "coach/puzzle_book.hpp"
#include "play/study_options.hpp"
#include "play/view.hpp"

namespace inarow::play {

/// What a review is showing.
enum class Focus {
  /// The game after `ply` moves.
  kGame,
  /// A lesson, from the position before its move.
  kLesson,
  kWhyNot,
  /// A lesson's position, with the answer hidden.
  kRetry,
};

/// Which of a finding's lines is being stepped through.
enum class Branch { kPlayed, kBetter };

struct ReviewView {
  Game game;
  Scene scene;
  /// Empty until the review is done; `thinking` has its progress.
  std::shared_ptr<const coach::Review> review;
  std::optional<Thinking> thinking;
  /// The turning points, in their order, and then the other missed wins.
  std::vector<coach::TurningPoint> lessons;
  /// How many of the missed wins were new to the puzzle book, or why they could not be added.
  int new_puzzles = 0;
  std::optional<coach::BookError> book_error;

  Focus focus = Focus::kGame;
  /// Where in the game, and so in the graph: how many of its moves lie before what is shown.
  int ply = 0;
  /// With kLesson and kRetry, and with a kWhyNot that was asked from one.
  std::optional<int> lesson;
  /// With kLesson, and with kWhyNot once it is answered.
  std::optional<coach::Finding> finding;
  /// With kRetry, once a move has been judged.
  std::optional<coach::Retry> retry;
  /// The line that go_to_step() moves along; it is empty with kGame.
  Walk walk;
  Branch branch = Branch::kPlayed;
};

/// Reviews one game and leads the player through what it found. Like Controller it never waits,
/// and one thread owns it. Destroying it cancels the work.
class Reviewer {
 public:
  /// Begins at once. When it is done it shows the first lesson, and the wins that a person missed
  /// join the puzzle book.
  Reviewer(Thinker& thinker, Game game, StudyOptions options);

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
  /// From kWhyNot or kRetry to where it began. False if the focus was neither.
  bool back();

  /// While something else is on the screen.
  void pause() { errand_.suspend(); }
  void unpause() { errand_.resume(); }
  /// Call it when the thinker wakes you.
  void update();

  [[nodiscard]] ReviewView view() const;

 private:
  void accept(Reviewed reviewed);
  void open_lesson(int index);
  void focus_on(Focus focus, const Position& position);
  [[nodiscard]] Scene scene() const;

  Errand errand_;
  StudyOptions options_;
  /// All of the view but its scene and its thinking.
  ReviewView state_;
  std::optional<Point> asked_;
};

}  // namespace inarow::play

#pragma once

#include <filesystem>
#include <optional>

#include "play/attempt.hpp"
#include "play/puzzle_file.hpp"

namespace inarow::play {

/// For each of coach::all_lessons(), whether all of its boards are done.
[[nodiscard]] std::vector<bool> finished_lessons(const coach::PuzzleBook& book);

/// Leads through the lessons, and saves each board that is done. Mistakes and hints cost nothing.
class Tutor {
 public:
  /// Opens that lesson, from 0, or else the first unfinished one.
  Tutor(JobRunner& runner, std::filesystem::path folder, std::optional<int> lesson);

  /// At the first board that is not done; a finished lesson begins again.
  void open(int lesson);
  /// The next board, or the next lesson. After the last, the first that is unfinished.
  [[nodiscard]] Reply next();
  [[nodiscard]] Reply check_next() const;
  /// For all that is done on the board.
  [[nodiscard]] Attempt& attempt() { return attempt_; }

  void pause() { attempt_.pause(); }
  void unpause() { attempt_.unpause(); }
  void update();

  [[nodiscard]] LessonView view() const;

 private:
  [[nodiscard]] std::optional<int> first_unfinished() const;
  [[nodiscard]] int board_count() const;
  void show_board(int board);

  Attempt attempt_;
  BookKeeper keeper_;
  int lesson_ = 0;
  int board_ = 0;
};

}  // namespace inarow::play

#include "play/tutor.hpp"

#include <algorithm>
#include <utility>

#include "coach/lessons.hpp"

namespace inarow::play {

using coach::all_lessons;

std::vector<bool> finished_lessons(const coach::PuzzleBook& book) {
  std::vector<bool> finished;
  for (const coach::Lesson& lesson : all_lessons()) {
    finished.push_back(book.boards_done(lesson.id) >= std::ssize(lesson.boards));
  }
  return finished;
}

Tutor::Tutor(JobRunner& runner, std::filesystem::path folder, std::optional<int> lesson)
    : attempt_(runner), keeper_(std::move(folder)) {
  open(lesson.value_or(first_unfinished().value_or(0)));
}

std::optional<int> Tutor::first_unfinished() const {
  const auto finished = finished_lessons(keeper_.book());
  const auto first = std::find(finished.begin(), finished.end(), false);
  if (first == finished.end()) return std::nullopt;
  return static_cast<int>(first - finished.begin());
}

int Tutor::board_count() const { return static_cast<int>(all_lessons()[lesson_].boards.size()); }

void Tutor::open(int lesson) {
  lesson_ = lesson;
  const int done = keeper_.book().boards_done(all_lessons()[lesson].id);
  show_board(done < board_count() ? done : 0);
}

void Tutor::show_board(int board) {
  board_ = board;
  attempt_.set(all_lessons()[lesson_].boards[board]);
}

Reply Tutor::check_next() const {
  if (attempt_.stage() != PuzzleStage::kSolved) return refuse(CommandErrorKind::kBoardUnsolved);
  const bool is_the_end = board_ + 1 == board_count() && lesson_ + 1 == std::ssize(all_lessons());
  return require(!is_the_end || first_unfinished(), CommandErrorKind::kLessonsOver);
}

Reply Tutor::next() {
  if (auto allowed = check_next(); !allowed) return allowed;
  if (board_ + 1 < board_count()) {
    show_board(board_ + 1);
  } else {
    open(lesson_ + 1 < std::ssize(all_lessons()) ? lesson_ + 1 : first_unfinished().value_or(0));
  }
  return {};
}

void Tutor::update() {
  if (!attempt_.update()) return;
  if (attempt_.stage() == PuzzleStage::kSolved) {
    keeper_.change([id = all_lessons()[lesson_].id, boards = board_ + 1](coach::PuzzleBook& book) {
      book.record_lesson(id, boards);
    });
  } else if (attempt_.stage() == PuzzleStage::kWrong) {
    // A learner is shown the loss to its end, where a solver of puzzles steps through it.
    attempt_.play_out_refutation();
  }
}

LessonView Tutor::view() const {
  return {attempt_.view(), lesson_, board_, board_count(), finished_lessons(keeper_.book()),
          keeper_.error()};
}

}  // namespace inarow::play

#include "play/puzzler.hpp"

#include <utility>

namespace inarow::play {

using coach::PuzzleBook;

Puzzler::Puzzler(JobRunner& runner, std::filesystem::path folder, const coach::PuzzleFilter& filter)
    : attempt_(runner), keeper_(std::move(folder)) {
  choose(filter);
}

void Puzzler::next() {
  if (attempt_.puzzle() && !solved_) {
    keeper_.change([puzzle = *attempt_.puzzle()](PuzzleBook& book) { book.skip(puzzle); });
  }
  choose(filter_);
}

void Puzzler::choose(const coach::PuzzleFilter& filter) {
  filter_ = filter;
  tally_ = keeper_.book().tally(filter);
  set(keeper_.book().next(filter));
}

void Puzzler::set(const std::optional<coach::Puzzle>& puzzle) {
  is_own_ = puzzle && keeper_.book().is_own(*puzzle);
  solved_.reset();
  attempt_.set(puzzle);
}

Reply Puzzler::check_remove() const { return require(is_own_, CommandErrorKind::kNotOwnPuzzle); }

Reply Puzzler::remove() {
  if (auto allowed = check_remove(); !allowed) return allowed;
  keeper_.change([puzzle = *attempt_.puzzle()](PuzzleBook& book) { book.remove(puzzle); });
  choose(filter_);
  return {};
}

Reply Puzzler::ask_for_hint() {
  return attempt_.ask_for_hint().map([this] {
    if (attempt_.is_given_away()) record(false);
  });
}

Reply Puzzler::show_solution() {
  return attempt_.show_solution().map([this] { record(false); });
}

void Puzzler::update() {
  if (attempt_.update() && attempt_.stage() != PuzzleStage::kSolving) {
    record(attempt_.stage() == PuzzleStage::kSolved);
  }
}

void Puzzler::record(bool solved) {
  if (solved_) return;
  solved_ = solved;
  keeper_.change(
      [puzzle = *attempt_.puzzle(), solved](PuzzleBook& book) { book.record(puzzle, solved); });
  tally_ = keeper_.book().tally(filter_);
}

PuzzleView Puzzler::view() const {
  return {attempt_.view(),          is_own_,        solved_ == false, filter_, tally_,
          keeper_.book().lengths(), keeper_.error()};
}

}  // namespace inarow::play

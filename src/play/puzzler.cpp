#include "play/puzzler.hpp"

#include <utility>

#include "play/puzzle_file.hpp"

namespace inarow::play {

Puzzler::Puzzler(JobRunner& runner, std::filesystem::path folder, const coach::PuzzleFilter& filter)
    : job_(runner), folder_(std::move(folder)) {
  if (auto book = load_puzzle_book(folder_)) {
    book_ = std::move(*book);
  } else {
    state_.book_error = book.error();
  }
  choose(filter);
}

void Puzzler::next() {
  if (state_.puzzle) record(false);
  choose(state_.filter);
}

void Puzzler::choose(const coach::PuzzleFilter& filter) {
  state_.filter = filter;
  state_.tally = book_.tally(filter);
  if (const auto puzzle = book_.next(filter)) return set(*puzzle);
  state_.puzzle.reset();
  state_.own = state_.failed = false;
  position_ = Position();
  enter(PuzzleStage::kSolving, {position_});
}

void Puzzler::set(const coach::Puzzle& puzzle) {
  state_.puzzle = puzzle;
  state_.own = book_.is_own(puzzle);
  state_.failed = recorded_ = false;
  position_ = puzzle.position;
  enter(PuzzleStage::kSolving, {position_});
}

void Puzzler::enter(PuzzleStage stage, Walk walk) {
  job_.cancel();
  asked_.reset();
  state_.stage = stage;
  state_.walk = std::move(walk);
  state_.reply.reset();
  state_.hint.reset();
}

Reply Puzzler::check_set() const {
  return require(state_.puzzle.has_value(), CommandErrorKind::kPuzzleOver);
}

Reply Puzzler::check_answered() const {
  return require(state_.stage != PuzzleStage::kSolving, CommandErrorKind::kPuzzleOpen);
}

Reply Puzzler::check_step(int moves) const {
  if (auto answered = check_answered(); !answered) return answered;
  const int step = state_.walk.step + moves;
  return require(step >= 0 && step <= state_.walk.length(), CommandErrorKind::kNoSuchStep);
}

Reply Puzzler::check_open() const {
  const bool open = state_.stage == PuzzleStage::kSolving || state_.stage == PuzzleStage::kWrong;
  if (!state_.puzzle || !open) return refuse(CommandErrorKind::kPuzzleOver);
  return asked_ ? refuse(CommandErrorKind::kBusy) : Reply{};
}

Reply Puzzler::place(Point point) {
  if (auto open = check_open(); !open) return open;
  if (auto legal = check_point(position_, point); !legal) return legal;
  enter(PuzzleStage::kSolving, {position_});
  asked_ = point;
  job_.start(PuzzleMoveJob{position_, point});
  return {};
}

Reply Puzzler::try_again() {
  if (auto is_set = check_set(); !is_set) return is_set;
  if (state_.stage != PuzzleStage::kWrong) position_ = state_.puzzle->position;
  enter(PuzzleStage::kSolving, {position_});
  return {};
}

Reply Puzzler::ask_for_hint() {
  if (auto open = check_open(); !open) return open;
  if (state_.stage == PuzzleStage::kWrong) enter(PuzzleStage::kSolving, {position_});
  if (state_.hint) {
    state_.hint->advance();
    if (state_.hint->step == coach::HintStep::kMove) record(false);
  } else if (!job_.progress()) {
    job_.start(HintJob{position_});
  }
  return {};
}

Reply Puzzler::show_solution() {
  if (auto is_set = check_set(); !is_set) return is_set;
  record(false);
  const coach::Puzzle& puzzle = *state_.puzzle;
  enter(PuzzleStage::kShown, {puzzle.position, puzzle.solution, 1});
  return {};
}

Reply Puzzler::go_to_step(int step) {
  if (step < 0 || step > state_.walk.length()) return refuse(CommandErrorKind::kNoSuchStep);
  state_.walk.step = step;
  return {};
}

void Puzzler::update() {
  const auto report = job_.take_report();
  if (!report || !report->answer) return;
  const Answer& found = *report->answer;
  asked_.reset();
  if (const auto* hint = std::get_if<coach::Hint>(&found)) state_.hint = Hint{*hint};
  if (const auto* reply = std::get_if<coach::PuzzleReply>(&found)) accept(*reply);
}

void Puzzler::accept(const coach::PuzzleReply& reply) {
  switch (reply.state) {
    case coach::PuzzleState::kGoesOn:
      position_.play_legal(reply.finding.move);
      position_.play_legal(reply.defence);
      enter(PuzzleStage::kSolving, {position_});
      break;
    case coach::PuzzleState::kSolved:
      position_.play_legal(reply.finding.move);
      record(true);
      enter(PuzzleStage::kSolved, {state_.puzzle->position, position_.moves(),
                                   static_cast<int>(position_.moves().size())});
      break;
    case coach::PuzzleState::kWrong:
      record(false);
      enter(PuzzleStage::kWrong, walk_of(reply.finding, 2));
      break;
    case coach::PuzzleState::kRefused: break;
  }
  state_.reply = reply;
}

void Puzzler::record(bool solved) {
  if (std::exchange(recorded_, true)) return;
  state_.failed = !solved;
  book_.record(*state_.puzzle, solved);
  unsaved_.emplace_back(*state_.puzzle, solved);
  auto saved = update_puzzle_book(folder_, [this](coach::PuzzleBook& book) {
    for (const auto& [puzzle, was_solved] : unsaved_) book.record(puzzle, was_solved);
  });
  if (saved) {
    book_ = std::move(*saved);
    unsaved_.clear();
    state_.book_error.reset();
  } else {
    state_.book_error = saved.error();
  }
  state_.tally = book_.tally(state_.filter);
}

PuzzleView Puzzler::view() const {
  PuzzleView view = state_;
  view.thinking = job_.progress();
  view.scene = view.hint ? scene_of(position_, view.hint) : scene_of(view.walk);
  if (asked_) view.scene.marks.push_back({*asked_, MarkKind::kAsked});
  if (view.stage == PuzzleStage::kWrong && view.reply)
    mark_finding(view.scene, view.reply->finding);
  return view;
}

}  // namespace inarow::play

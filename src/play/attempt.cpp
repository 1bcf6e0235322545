#include "play/attempt.hpp"

#include <utility>

namespace inarow::play {

void Attempt::set(std::optional<coach::Puzzle> puzzle) {
  position_ = puzzle ? puzzle->position : Position();
  state_.puzzle = std::move(puzzle);
  enter(PuzzleStage::kSolving, {position_});
}

void Attempt::enter(PuzzleStage stage, Walk walk) {
  job_.cancel();
  asked_.reset();
  state_.stage = stage;
  state_.walk = std::move(walk);
  state_.reply.reset();
  state_.hint.reset();
}

bool Attempt::seeks_forbidden_point() const {
  return state_.puzzle && state_.puzzle->kind == coach::PuzzleKind::kForbidden;
}

Reply Attempt::check_set() const {
  return require(state_.puzzle.has_value(), CommandErrorKind::kPuzzleOver);
}

Reply Attempt::check_answered() const {
  return require(state_.stage != PuzzleStage::kSolving, CommandErrorKind::kPuzzleOpen);
}

Reply Attempt::check_step(int moves) const {
  if (auto answered = check_answered(); !answered) return answered;
  const int step = state_.walk.step + moves;
  return require(step >= 0 && step <= state_.walk.length(), CommandErrorKind::kNoSuchStep);
}

Reply Attempt::check_open() const {
  const bool open = state_.stage == PuzzleStage::kSolving || state_.stage == PuzzleStage::kWrong;
  if (!state_.puzzle || !open) return refuse(CommandErrorKind::kPuzzleOver);
  return asked_ ? refuse(CommandErrorKind::kBusy) : Reply{};
}

Reply Attempt::place(Point point) {
  if (auto open = check_open(); !open) return open;
  const auto check = seeks_forbidden_point() ? check_question : check_point;
  if (auto legal = check(position_, point); !legal) return legal;
  enter(PuzzleStage::kSolving, {position_});
  asked_ = point;
  job_.start(PuzzleMoveJob{position_, point, *state_.puzzle});
  return {};
}

Reply Attempt::try_again() {
  if (auto is_set = check_set(); !is_set) return is_set;
  if (state_.stage != PuzzleStage::kWrong) position_ = state_.puzzle->position;
  enter(PuzzleStage::kSolving, {position_});
  return {};
}

Reply Attempt::ask_for_hint() {
  if (auto open = check_open(); !open) return open;
  if (state_.stage == PuzzleStage::kWrong) enter(PuzzleStage::kSolving, {position_});
  if (state_.hint) {
    state_.hint->advance();
  } else if (position_.moves().empty()) {
    state_.hint = Hint{coach::first_hint(*state_.puzzle)};
  } else if (!job_.progress()) {
    job_.start(HintJob{position_});
  }
  return {};
}

bool Attempt::is_given_away() const {
  return state_.hint && state_.hint->step == coach::HintStep::kMove;
}

Reply Attempt::show_solution() {
  if (auto is_set = check_set(); !is_set) return is_set;
  const coach::Puzzle& puzzle = *state_.puzzle;
  Walk walk{puzzle.position};
  if (!seeks_forbidden_point()) {
    walk.line = puzzle.is_win() ? puzzle.solution : std::vector{puzzle.solution[0]};
    walk.step = 1;
  }
  enter(PuzzleStage::kShown, std::move(walk));
  return {};
}

Reply Attempt::go_to_step(int step) {
  if (step < 0 || step > state_.walk.length()) return refuse(CommandErrorKind::kNoSuchStep);
  state_.walk.step = step;
  return {};
}

void Attempt::play_out_refutation() {
  if (state_.reply && state_.reply->finding.refutation) state_.walk.step = state_.walk.length();
}

bool Attempt::update() {
  const auto report = job_.take_report();
  if (!report || !report->answer) return false;
  const Answer& found = *report->answer;
  asked_.reset();
  if (const auto* hint = std::get_if<coach::Hint>(&found)) state_.hint = Hint{*hint};
  const auto* reply = std::get_if<coach::PuzzleReply>(&found);
  if (reply != nullptr) accept(*reply);
  return reply != nullptr;
}

void Attempt::accept(const coach::PuzzleReply& reply) {
  switch (reply.state) {
    case coach::PuzzleState::kGoesOn:
      position_.play_legal(reply.finding.move);
      position_.play_legal(reply.defence);
      enter(PuzzleStage::kSolving, {position_});
      break;
    case coach::PuzzleState::kSolved:
      if (!seeks_forbidden_point()) position_.play_legal(reply.finding.move);
      enter(PuzzleStage::kSolved, {state_.puzzle->position, position_.moves(),
                                   static_cast<int>(position_.moves().size())});
      break;
    case coach::PuzzleState::kWrong: enter(PuzzleStage::kWrong, walk_of(reply.finding, 2)); break;
    case coach::PuzzleState::kRefused: break;
  }
  state_.reply = reply;
}

Scene Attempt::scene() const {
  Scene scene = state_.hint ? scene_of(position_, state_.hint) : scene_of(state_.walk);
  if (asked_) scene.marks.push_back({*asked_, MarkKind::kAsked});
  const bool is_over = state_.stage == PuzzleStage::kSolved || state_.stage == PuzzleStage::kShown;
  if (seeks_forbidden_point() && !is_over) scene.forbidden.clear();
  if (seeks_forbidden_point() && is_over) {
    const Move point = state_.reply ? state_.reply->finding.move : state_.puzzle->solution[0];
    mark_figures(scene, coach::foul_figures(scene.position, point));
  } else if (state_.stage == PuzzleStage::kWrong) {
    coach::Finding finding = state_.reply->finding;
    // Judged by the task alone, a wrong move may have the grade of a sound one.
    finding.grade = coach::Grade::kLoses;
    mark_finding(scene, finding);
  } else if (state_.stage == PuzzleStage::kSolved && !state_.puzzle->is_win()) {
    const coach::Tactic& tactic = state_.reply->finding.tactic;
    const bool defends = state_.puzzle->kind == coach::PuzzleKind::kDefence;
    mark_figures(scene, defends ? tactic.blocks : tactic.makes);
  }
  return scene;
}

AttemptView Attempt::view() const {
  AttemptView view = state_;
  view.thinking = job_.progress();
  view.scene = scene();
  return view;
}

}  // namespace inarow::play

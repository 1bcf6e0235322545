#include "play/reviewer.hpp"

#include <algorithm>
#include <utility>

namespace inarow::play {
namespace {

std::vector<coach::TurningPoint> lessons_of(const coach::Review& review) {
  std::vector<coach::TurningPoint> lessons = review.turning_points;
  for (const coach::Finding& missed : review.missed_wins) {
    const auto is_same = [&](const coach::TurningPoint& listed) {
      return listed.finding.ply() == missed.ply();
    };
    if (std::ranges::none_of(lessons, is_same)) lessons.push_back({missed});
  }
  return lessons;
}

/// So that no mark gives away what the player is still looking for.
coach::Finding without_answer(coach::Finding finding) {
  finding.better.clear();
  if (finding.is_mistake()) finding.win.reset();
  return finding;
}

}  // namespace

Reviewer::Reviewer(Thinker& thinker, Game game, StudyOptions options)
    : errand_(thinker), options_(std::move(options)), state_{std::move(game)} {
  const Position& end = state_.game.position();
  state_.ply = static_cast<int>(end.moves().size());
  state_.walk = {end};
  Job job{.task = Task::kReview, .position = end, .opponent = {.limits = options_.limits()}};
  if (!state_.game.setup().two_players) job.player = state_.game.side_of(Seat::kOne);
  errand_.start(std::move(job));
}

void Reviewer::focus_on(Focus focus, const Position& position) {
  if (state_.review) errand_.cancel();
  state_.walk = {position};
  state_.focus = focus;
  state_.branch = Branch::kPlayed;
  state_.finding.reset();
  state_.retry.reset();
  asked_.reset();
}

Reply Reviewer::go_to(int ply) {
  Position shown = state_.game.position();
  if (ply < 0 || ply > std::ssize(shown.moves())) return deny(Obstacle::kNoSuchStep);
  while (std::ssize(shown.moves()) > ply) shown.undo();
  focus_on(Focus::kGame, shown);
  state_.ply = ply;
  state_.lesson.reset();
  return {};
}

Reply Reviewer::show_lesson(int index) {
  if (!state_.review) return deny(Obstacle::kBusy);
  if (index < 0 || index >= std::ssize(state_.lessons)) return deny(Obstacle::kNoSuchLesson);
  open_lesson(index);
  return {};
}

void Reviewer::open_lesson(int index) {
  const coach::Finding& finding = state_.lessons[index].finding;
  focus_on(Focus::kLesson, finding.position);
  state_.ply = finding.ply() - 1;
  state_.lesson = index;
  state_.finding = finding;
  state_.walk = walk_of(finding);
}

Reply Reviewer::follow(Branch branch) {
  if (!state_.finding) return deny(Obstacle::kNoLine);
  const coach::Finding& finding = *state_.finding;
  Walk walk = branch == Branch::kPlayed ? walk_of(finding, 1)
                                        : Walk{finding.position, finding.better_line, 1};
  if (walk.line.empty()) return deny(Obstacle::kNoLine);
  state_.walk = std::move(walk);
  state_.branch = branch;
  return {};
}

Reply Reviewer::go_to_step(int step) {
  if (step < 0 || step > state_.walk.length()) return deny(Obstacle::kNoSuchStep);
  state_.walk.step = step;
  return {};
}

Reply Reviewer::step_by(int moves) {
  const int step = state_.walk.step + moves;
  if (state_.focus == Focus::kGame) return go_to(state_.ply + moves);
  // Going back from the start of a lesson leads into the game before it.
  if (state_.focus == Focus::kLesson && step < 0) return go_to(state_.ply + step);
  return go_to_step(step);
}

Reply Reviewer::try_again() {
  if (!state_.review) return deny(Obstacle::kBusy);
  if (!state_.lesson) return deny(Obstacle::kNoSuchLesson);
  focus_on(Focus::kRetry, state_.lessons[*state_.lesson].finding.position);
  return {};
}

Reply Reviewer::pick(Point point) {
  if (!state_.review) return deny(Obstacle::kBusy);
  const bool retrying = state_.focus == Focus::kRetry;
  const Position position = retrying ? state_.walk.start : state_.walk.position();
  if (auto allowed = check_question(position, point); !allowed) return allowed;
  focus_on(retrying ? Focus::kRetry : Focus::kWhyNot, position);
  asked_ = point;
  Job job{.task = retrying ? Task::kRetry : Task::kWhyNot,
          .position = position,
          .opponent = {.limits = options_.limits()},
          .move = point};
  if (retrying) job.mistake = state_.lessons[*state_.lesson].finding;
  errand_.start(std::move(job));
  return {};
}

bool Reviewer::back() {
  if (state_.focus != Focus::kWhyNot && state_.focus != Focus::kRetry) return false;
  return (state_.lesson ? show_lesson(*state_.lesson) : go_to(state_.ply)).has_value();
}

void Reviewer::update() {
  auto report = errand_.take_report();
  if (!report || !report->answer) return;
  Found& found = report->answer->found;
  asked_.reset();
  if (auto* reviewed = std::get_if<Reviewed>(&found)) {
    accept(std::move(*reviewed));
  } else if (auto* finding = std::get_if<coach::Finding>(&found)) {
    state_.walk = walk_of(*finding);
    state_.finding = std::move(*finding);
  } else if (auto* retry = std::get_if<coach::Retry>(&found)) {
    state_.walk = walk_of(retry->finding, retry->accepted ? 1 : 2);
    state_.retry = std::move(*retry);
  }
}

void Reviewer::accept(Reviewed reviewed) {
  state_.lessons = lessons_of(reviewed.review);
  state_.review = std::make_shared<const coach::Review>(std::move(reviewed.review));
  if (!state_.lessons.empty()) open_lesson(0);
  if (reviewed.puzzles.empty()) return;
  int added = 0;
  const auto book = coach::update_puzzle_book(
      options_.folder, [&](coach::PuzzleBook& kept) { added = kept.add(reviewed.puzzles); });
  if (book) {
    state_.new_puzzles = added;
  } else {
    state_.book_error = book.error();
  }
}

Scene Reviewer::scene() const {
  Scene scene = scene_of(state_.walk);
  if (asked_) scene.marks.push_back({*asked_, MarkKind::kAsked});
  if (state_.retry) mark_finding(scene, without_answer(state_.retry->finding));
  if (state_.finding && (state_.branch == Branch::kPlayed || state_.walk.step == 0)) {
    mark_finding(scene, *state_.finding);
  }
  return scene;
}

ReviewView Reviewer::view() const {
  ReviewView view = state_;
  view.scene = scene();
  view.thinking = errand_.thinking();
  return view;
}

}  // namespace inarow::play

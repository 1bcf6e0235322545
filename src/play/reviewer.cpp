#include "play/reviewer.hpp"

#include <algorithm>
#include <utility>

#include "play/puzzle_file.hpp"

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

Reviewer::Reviewer(JobRunner& runner, Game game, const coach::Effort& effort,
                   std::filesystem::path folder, coach::RuledOpening opening)
    : job_(runner), effort_(effort), folder_(std::move(folder)), state_{std::move(game)} {
  const Position& end = state_.game.position();
  state_.ply = static_cast<int>(end.moves().size());
  state_.walk = {end};
  ReviewJob job{.position = end, .effort = effort_, .opening = std::move(opening)};
  if (!state_.game.setup().two_players) job.player = state_.game.side_of(Seat::kOne);
  if (auto own = state_.game.persons_plies(); !own.empty()) job.puzzle_plies = std::move(own);
  job_.start(std::move(job));
}

void Reviewer::focus_on(Focus focus, const Position& position) {
  if (state_.review) job_.cancel();
  state_.walk = {position};
  state_.focus = focus;
  state_.branch = Branch::kPlayed;
  state_.finding.reset();
  state_.retry.reset();
  asked_.reset();
}

Reply Reviewer::go_to(int ply) {
  Position shown = state_.game.position();
  if (ply < 0 || ply > std::ssize(shown.moves())) return refuse(CommandErrorKind::kNoSuchStep);
  while (std::ssize(shown.moves()) > ply) shown.undo();
  focus_on(Focus::kGame, shown);
  state_.ply = ply;
  state_.lesson.reset();
  return {};
}

Reply Reviewer::show_lesson(int index) {
  if (auto done = check_done(); !done) return done;
  if (index < 0 || index >= std::ssize(state_.lessons))
    return refuse(CommandErrorKind::kNoSuchLesson);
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

Reply Reviewer::check_done() const {
  return require(state_.review != nullptr, CommandErrorKind::kBusy);
}

Reply Reviewer::check_follow(Branch branch) const {
  const auto& finding = state_.finding;
  const bool has_line = finding && (branch == Branch::kPlayed ? walk_of(*finding).length() > 0
                                                              : !finding->better_line.empty());
  return require(has_line, CommandErrorKind::kNoLine);
}

Reply Reviewer::check_step(int moves) const {
  const bool in_game = state_.focus == Focus::kGame;
  const int step = (in_game ? state_.ply : state_.walk.step) + moves;
  // Going back from the start of a lesson leads into the game before it.
  const int first = state_.focus == Focus::kLesson ? -state_.ply : 0;
  const auto last = in_game ? std::ssize(state_.game.position().moves()) : state_.walk.length();
  return require(step >= first && step <= last, CommandErrorKind::kNoSuchStep);
}

Reply Reviewer::check_try_again() const {
  return require(state_.lesson.has_value(), CommandErrorKind::kNoSuchLesson);
}

Reply Reviewer::follow(Branch branch) {
  if (auto allowed = check_follow(branch); !allowed) return allowed;
  const coach::Finding& finding = *state_.finding;
  state_.walk = branch == Branch::kPlayed ? walk_of(finding, 1)
                                          : Walk{finding.position, finding.better_line, 1};
  state_.branch = branch;
  return {};
}

Reply Reviewer::go_to_step(int step) {
  if (step < 0 || step > state_.walk.length()) return refuse(CommandErrorKind::kNoSuchStep);
  state_.walk.step = step;
  return {};
}

Reply Reviewer::step_by(int moves) {
  if (auto allowed = check_step(moves); !allowed) return allowed;
  const int step = state_.walk.step + moves;
  return state_.focus == Focus::kGame || step < 0 ? go_to(state_.ply + step) : go_to_step(step);
}

Reply Reviewer::try_again() {
  if (auto allowed = check_try_again(); !allowed) return allowed;
  focus_on(Focus::kRetry, state_.lessons[*state_.lesson].finding.position);
  return {};
}

Reply Reviewer::pick(Point point) {
  if (auto done = check_done(); !done) return done;
  const bool retrying = state_.focus == Focus::kRetry;
  const Position position = retrying ? state_.walk.start : state_.walk.position();
  if (auto allowed = check_question(position, point); !allowed) return allowed;
  focus_on(retrying ? Focus::kRetry : Focus::kWhyNot, position);
  asked_ = point;
  job_.start(retrying ? Job(RetryJob{state_.lessons[*state_.lesson].finding, point, effort_})
                      : Job(WhyNotJob{position, point, effort_}));
  return {};
}

Reply Reviewer::back() {
  if (state_.focus != Focus::kWhyNot && state_.focus != Focus::kRetry) {
    return refuse(CommandErrorKind::kNotNow);
  }
  return state_.lesson ? show_lesson(*state_.lesson) : go_to(state_.ply);
}

void Reviewer::update() {
  auto report = job_.take_report();
  if (!report || !report->answer) return;
  Answer& found = *report->answer;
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
  puzzles_ = std::move(reviewed.puzzles);
  if (!state_.game.persons_plies().empty()) keep_puzzles();
}

Reply Reviewer::check_keep_puzzles() const {
  return require(!puzzles_.empty(), CommandErrorKind::kNotNow);
}

void Reviewer::keep_puzzles() {
  if (puzzles_.empty()) return;
  int added = 0;
  const auto book =
      update_puzzle_book(folder_, [&](coach::PuzzleBook& kept) { added = kept.add(puzzles_); });
  if (!book) {
    state_.book_error = book.error();
    return;
  }
  state_.new_puzzles = added;
  state_.book_error.reset();
  puzzles_.clear();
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
  view.offered_puzzles = static_cast<int>(puzzles_.size());
  view.thinking = job_.progress();
  return view;
}

}  // namespace inarow::play

#include "play/analyst.hpp"

#include <algorithm>
#include <utility>

namespace inarow::play {
namespace {

/// After this long the engine rests, so that a board left open costs nothing.
constexpr std::chrono::seconds kAnalysisTime{15};

}  // namespace

Analyst::Analyst(JobRunner& runner, const Position& position, const coach::Effort& effort)
    : runner_(runner), job_(runner), effort_(effort), steps_{position} {
  for (Position earlier = position; !earlier.moves().empty(); ++step_) {
    earlier.undo();
    steps_.push_back(earlier);
  }
  std::ranges::reverse(steps_);
  look_afresh();
}

Reply Analyst::place(Point point) {
  if (probe_ && probe_->takes_defences()) return probe_->defend(point);
  const bool follows_question = tool() == Tool::kQuestion;
  const Position shown = follows_question ? probe_->walk().position() : position();
  if (auto legal = check_point(shown, point); !legal) return legal;
  keep_question_line();
  Position next = position();
  next.play_legal(point);
  add_step(std::move(next));
  return {};
}

Reply Analyst::play_line(int index) {
  if (probe_ || index < 0 || index >= std::ssize(analysis_.lines))
    return refuse(CommandErrorKind::kNoLine);
  Position next = position();
  next.play_legal(analysis_.lines[index].moves.front());
  add_step(std::move(next));
  return {};
}

Reply Analyst::check_step(int moves) const {
  if (shows_line()) return probe_->check_step(step() + moves);
  if (step_ + moves < 0) return refuse(CommandErrorKind::kNothingToUndo);
  return require(step_ + moves < std::ssize(steps_), CommandErrorKind::kNothingToRedo);
}

Reply Analyst::set_lines(int count) {
  if (count < 1 || count > AnalysisView::kMostLines) return refuse(CommandErrorKind::kNoLine);
  if (std::exchange(lines_, count) == count) return {};
  analysed_ = position().outcome().is_over();
  if (std::ssize(analysis_.lines) > count) analysis_.lines.resize(count);
  if (!probe_) analyse();
  return {};
}

Reply Analyst::go_to(int step) {
  if (shows_line()) return probe_->go_to(step);
  if (auto allowed = check_step(step - step_); !allowed) return allowed;
  if (std::exchange(step_, step) != step) look_afresh();
  return {};
}

Reply Analyst::set_point(Point point, std::optional<Side> stone) {
  if (!position().rules().contains(point)) {
    return failure(CommandError{CommandErrorKind::kIllegalMove, {Refusal::kOffBoard}});
  }
  if (position().at(point) == (stone ? stone_of(*stone) : Cell::kEmpty)) return {};
  auto stones = position().stones();
  std::erase_if(stones, [&](const Stone& placed) { return placed.point == point; });
  if (stone) stones.push_back({point, *stone});
  set_up(stones, position().to_move());
  return {};
}

void Analyst::set_to_move(Side side) {
  if (side != position().to_move()) set_up(position().stones(), side);
}

void Analyst::clear_board() { add_step(Position(position().rules())); }

void Analyst::set_up(const std::vector<Stone>& stones, Side to_move) {
  add_step(Position::set_up(position().rules(), stones, to_move).value());
}

void Analyst::add_step(Position next) {
  if (next == position()) return;
  ++step_;
  // A move that repeats the one undone keeps the rest of the line.
  if (step_ == std::ssize(steps_) || steps_[step_] != next) {
    steps_.erase(steps_.begin() + step_, steps_.end());
    steps_.push_back(std::move(next));
  }
  look_afresh();
}

Reply Analyst::why_not(Point point) {
  const Position shown = tool() == Tool::kQuestion ? probe_->walk().position() : position();
  if (auto allowed = check_question(shown, point); !allowed) return allowed;
  keep_question_line();
  ask(Tool::kQuestion, point);
  return {};
}

/// The moves that the player has stepped through become the analysis's own.
void Analyst::keep_question_line() {
  if (tool() != Tool::kQuestion) return;
  Walk walk = probe_->walk();
  const int last = walk.step;
  for (walk.step = 1; walk.step <= last; ++walk.step) add_step(walk.position());
}

void Analyst::open(Tool tool) {
  if (tool != Tool::kLines) return ask(tool);
  probe_.reset();
  analyse();
}

void Analyst::ask(Tool tool, Point point) {
  job_.cancel();
  probe_.emplace(runner_, tool, position(), effort_, point);
}

void Analyst::look_afresh() {
  job_.cancel();
  analysis_ = {};
  analysed_ = position().outcome().is_over();
  open(tool() == Tool::kDefences && !analysed_ ? Tool::kDefences : Tool::kLines);
}

void Analyst::analyse() {
  if (analysed_) return;
  engine::Limits limits{.nodes = effort_.nodes, .threads = effort_.threads, .lines = lines_};
  if (!limits.nodes) limits.time = kAnalysisTime;
  job_.start(AnalysisJob{position(), limits});
}

void Analyst::update() {
  if (probe_) return probe_->update();
  auto report = job_.take_report();
  if (!report) return;
  if (report->so_far) analysis_ = std::move(*report->so_far);
  if (!report->answer) return;
  if (auto* analysis = std::get_if<engine::Analysis>(&report->answer.value())) {
    analysis_ = std::move(*analysis);
    analysed_ = true;
  }
}

AnalysisView Analyst::view() const {
  AnalysisView view =
      probe_ ? probe_->view() : AnalysisView{scene_of(position()), analysis_, job_.progress()};
  for (int rank = 1; const engine::Line& line : view.analysis.lines) {
    if (line.moves[0] != kPass)
      view.scene.marks.push_back({line.moves[0], MarkKind::kCandidate, rank});
    ++rank;
  }
  if (!shows_line()) {
    view.step = step_;
    view.steps = static_cast<int>(steps_.size()) - 1;
  }
  view.lines = lines_;
  return view;
}

}  // namespace inarow::play

#include "play/analyst.hpp"

#include <algorithm>
#include <utility>

namespace inarow::play {
namespace {

/// After this long the engine rests, so that a board left open costs nothing.
constexpr std::chrono::seconds kAnalysisTime{15};

}  // namespace

Analyst::Analyst(JobRunner& runner, const Position& position, const coach::Effort& effort)
    : job_(runner), effort_(effort), steps_{position} {
  for (Position earlier = position; !earlier.moves().empty(); ++step_) {
    earlier.undo();
    steps_.push_back(earlier);
  }
  std::ranges::reverse(steps_);
  look_afresh();
}

Reply Analyst::place(Point point) {
  if (auto legal = check_point(position(), point); !legal) return legal;
  Position next = position();
  next.play_legal(point);
  add_step(std::move(next));
  return {};
}

Reply Analyst::play_line(int index) {
  if (index < 0 || index >= std::ssize(analysis_.lines)) return refuse(CommandErrorKind::kNoLine);
  Position next = position();
  next.play_legal(analysis_.lines[index].moves.front());
  add_step(std::move(next));
  return {};
}

Reply Analyst::go_to(int step) {
  if (step < 0) return refuse(CommandErrorKind::kNothingToUndo);
  if (step >= std::ssize(steps_)) return refuse(CommandErrorKind::kNothingToRedo);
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
  if (auto allowed = check_question(position(), point); !allowed) return allowed;
  asked_ = point;
  finding_.reset();
  job_.start(WhyNotJob{position(), point, effort_});
  return {};
}

void Analyst::look_afresh() {
  job_.cancel();
  analysis_ = {};
  analysed_ = position().outcome().is_over();
  asked_.reset();
  finding_.reset();
  analyse();
}

void Analyst::analyse() {
  if (analysed_) return;
  engine::Limits limits{
      .nodes = effort_.nodes, .threads = effort_.threads, .lines = AnalysisView::kMostLines};
  if (!limits.nodes) limits.time = kAnalysisTime;
  job_.start(AnalysisJob{position(), limits});
}

void Analyst::update() {
  auto report = job_.take_report();
  if (!report) return;
  if (report->so_far) analysis_ = std::move(*report->so_far);
  if (!report->answer) return;
  if (auto* analysis = std::get_if<engine::Analysis>(&report->answer.value())) {
    analysis_ = std::move(*analysis);
    analysed_ = true;
  } else if (auto* finding = std::get_if<coach::Finding>(&report->answer.value())) {
    finding_ = std::move(*finding);
    asked_.reset();
    analyse();
  }
}

AnalysisView Analyst::view() const {
  Scene scene = scene_of(position());
  if (finding_) {
    mark_finding(scene, *finding_);
  } else if (asked_) {
    scene.marks.push_back({*asked_, MarkKind::kAsked});
  } else {
    for (int rank = 1; const engine::Line& line : analysis_.lines) {
      if (line.moves[0] != kPass)
        scene.marks.push_back({line.moves[0], MarkKind::kCandidate, rank});
      ++rank;
    }
  }
  return {.scene = std::move(scene),
          .analysis = analysis_,
          .thinking = job_.progress(),
          .asked = asked_,
          .finding = finding_,
          .step = step_,
          .steps = steps()};
}

}  // namespace inarow::play

#include "play/analyst.hpp"

#include <algorithm>
#include <utility>

namespace inarow::play {
namespace {

/// After this long the engine rests, so that a board left open costs nothing.
constexpr std::chrono::seconds kAnalysisTime{15};

}  // namespace

Analyst::Analyst(JobRunner& runner, std::shared_ptr<TreeEditor> editor, const coach::Effort& effort)
    : runner_(runner), job_(runner), effort_(effort), editor_(std::move(editor)) {
  look_afresh();
}

void Analyst::follow_editor() {
  if (position() != subject_) look_afresh();
}

Reply Analyst::followed(const Reply& reply) {
  follow_editor();
  return reply;
}

Reply Analyst::place(Point point) {
  if (probe_ && probe_->takes_defences()) return probe_->defend(point);
  if (tool() != Tool::kQuestion) return followed(editor_->place(point));
  if (auto legal = check_point(probe_->walk().position(), point); !legal) return legal;
  auto line = question_line();
  line.push_back(point);
  return followed(editor_->play(line));
}

Reply Analyst::play_line(int index) {
  if (probe_ || index < 0 || index >= std::ssize(analysis_.lines))
    return refuse(CommandErrorKind::kNoLine);
  return followed(editor_->play(std::span(analysis_.lines[index].moves).first(1)));
}

std::vector<Move> Analyst::line_to_keep(int index) const {
  if (!probe_) {
    const bool exists = index >= 0 && index < std::ssize(analysis_.lines);
    return exists ? analysis_.lines[index].moves : std::vector<Move>{};
  }
  auto line = probe_->walk().line;
  if (tool() == Tool::kThreat && !line.empty()) line.insert(line.begin(), kPass);
  return line;
}

Reply Analyst::check_step(int moves) const {
  return shows_line() ? probe_->check_step(step() + moves) : editor_->check_step(step() + moves);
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
  return shows_line() ? probe_->go_to(step) : followed(editor_->go_to(step));
}

Reply Analyst::set_point(Point point, std::optional<Side> stone) {
  if (!position().rules().contains(point)) {
    return failure(CommandError{CommandErrorKind::kIllegalMove, {Refusal::kOffBoard}});
  }
  if (position().at(point) == (stone ? stone_of(*stone) : Cell::kEmpty)) return {};
  auto stones = position().stones();
  std::erase_if(stones, [&](const Stone& placed) { return placed.point == point; });
  if (stone) stones.push_back({point, *stone});
  return set_up(stones, position().to_move());
}

Reply Analyst::set_to_move(Side side) {
  return side == position().to_move() ? Reply{} : set_up(position().stones(), side);
}

Reply Analyst::clear_board() { return set_up({}, Side::kBlack); }

Reply Analyst::set_up(const std::vector<Stone>& stones, Side to_move) {
  return followed(editor_->set_up(Position::set_up(position().rules(), stones, to_move).value()));
}

Reply Analyst::why_not(Point point) {
  const Position shown = tool() == Tool::kQuestion ? probe_->walk().position() : position();
  if (auto allowed = check_question(shown, point); !allowed) return allowed;
  if (auto played = followed(editor_->play(question_line())); !played) return played;
  ask(Tool::kQuestion, point);
  return {};
}

/// The moves of an answer that the player has stepped through, and so plays on from.
std::vector<Move> Analyst::question_line() const {
  if (tool() != Tool::kQuestion) return {};
  const Walk& walk = probe_->walk();
  return {walk.line.begin(), walk.line.begin() + walk.step};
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
  subject_ = position();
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
    view.step = editor_->cursor().step();
    view.steps = editor_->cursor().last_step();
  }
  view.lines = lines_;
  return view;
}

}  // namespace inarow::play

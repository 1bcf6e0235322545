#include <cmath>
#include <nlohmann/json.hpp>

#include "front/web/scene_json.hpp"
#include "front/web/study_modes.hpp"
#include "text/study_text.hpp"

namespace inarow::web {
namespace {

Json findings_json(text::Language language, const play::ReviewView& view) {
  constexpr double kThousand = 1000;
  Json graph = Json::array();
  for (const coach::Evaluation& standing : view.review->graph) {
    graph.push_back(std::round(standing.win_rate * kThousand) / kThousand);
  }
  Json lessons = Json::array();
  for (const coach::TurningPoint& lesson : view.lessons) {
    lessons.push_back({{"ply", lesson.finding.ply()},
                       {"label", text::lesson_label(language, lesson)},
                       {"decisive", lesson.decisive}});
  }
  return {{"graph", graph},
          {"ply", view.ply},
          {"lessons", lessons},
          {"lesson", view.lesson ? Json(*view.lesson) : Json()},
          {"news", text::puzzle_news(language, view)}};
}

Json review_commands_json(const play::ReviewView& view, int step, int steps) {
  const bool in_lesson = view.focus == play::Focus::kLesson;
  Json commands{
      {"undo", step > 0 || (in_lesson && view.ply > 0)}, {"redo", step < steps}, {"analyse", true}};
  if (in_lesson || view.retry) commands["try_again"] = true;
  if (view.focus == play::Focus::kRetry) commands["show_answer"] = true;
  if (view.focus == play::Focus::kWhyNot) commands["close_question"] = true;
  if (view.finding && !view.finding->line.empty()) commands["show_played"] = true;
  if (view.finding && !view.finding->better_line.empty()) commands["show_better"] = true;
  return commands;
}

class ReviewMode final : public Mode {
 public:
  ReviewMode(Session& session, play::Game game, records::Record record)
      : reviewer_(session.thinker, std::move(game), session.study), record_(std::move(record)) {}

  [[nodiscard]] ModeKind kind() const override { return ModeKind::kReview; }
  void update() override { reviewer_.update(); }
  void pause() override { reviewer_.pause(); }
  void unpause() override { reviewer_.unpause(); }
  [[nodiscard]] Position position() const override { return reviewer_.view().scene.position; }

  std::optional<play::Reply> obey(std::string_view command, const Fields& fields) override {
    if (command == "place" || command == "why_not") {
      return reviewer_.pick(fields.point("point", position().rules()));
    }
    if (command == "undo") return reviewer_.step_by(-1);
    if (command == "redo") return reviewer_.step_by(1);
    if (command == "go_to") {
      const int step = fields.index("step");
      return reviewer_.view().focus == play::Focus::kGame ? reviewer_.go_to(step)
                                                          : reviewer_.go_to_step(step);
    }
    if (command == "show_move") return reviewer_.go_to(fields.index("ply"));
    if (command == "show_lesson") return reviewer_.show_lesson(fields.index("lesson"));
    if (command == "show_played") return reviewer_.follow(play::Branch::kPlayed);
    if (command == "show_better") return reviewer_.follow(play::Branch::kBetter);
    if (command == "try_again") return reviewer_.try_again();
    if (command != "show_answer" && command != "close_question") return std::nullopt;
    return reviewer_.back() ? play::Reply{} : play::deny(play::Obstacle::kNoSuchStep);
  }

  [[nodiscard]] Json show(text::Language language) const override {
    const play::ReviewView view = reviewer_.view();
    const bool retrying = view.focus == play::Focus::kRetry && view.walk.step == 0;
    Json shown = scene_json(language, view.scene, caption(language, view), retrying);
    shown["mode"] = "review";
    const bool in_game = view.focus == play::Focus::kGame;
    const int step = in_game ? view.ply : view.walk.step;
    const int steps =
        in_game ? static_cast<int>(view.game.position().moves().size()) : view.walk.length();
    if (steps > 0) {
      shown["steps"] = {{"at", step}, {"count", steps}, {"name", line_name(language, view)}};
    }
    shown["commands"] = review_commands_json(view, step, steps);
    if (view.review) shown["review"] = findings_json(language, view);
    if (view.thinking) shown["thinking"] = thinking_json(*view.thinking);
    return shown;
  }

  [[nodiscard]] records::Record record(text::Language language) const override {
    const auto review = reviewer_.view().review;
    return review ? annotated(language, *review, record_) : record_;
  }

 private:
  play::Reviewer reviewer_;
  records::Record record_;
};

}  // namespace

std::unique_ptr<Mode> review_mode(Session& session, play::Game game, records::Record record) {
  return std::make_unique<ReviewMode>(session, std::move(game), std::move(record));
}

}  // namespace inarow::web

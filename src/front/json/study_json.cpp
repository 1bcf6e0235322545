#include <cmath>
#include <nlohmann/json.hpp>

#include "front/json/board_json.hpp"
#include "text/analysis_text.hpp"
#include "text/study_text.hpp"

namespace inarow::json {
namespace {

/// By play::Tool.
constexpr std::array kToolCodes{"lines", "question", "defences", "threat", "proof"};

Json findings_json(text::Language language, const play::ReviewView& view) {
  constexpr double kThousand = 1000;
  Json graph = Json::array();
  for (const coach::Evaluation& evaluation : view.review->graph) {
    graph.push_back(std::round(evaluation.win_rate * kThousand) / kThousand);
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

}  // namespace

Json study_json(text::Language language, const play::AnalysisView& view) {
  const Position& position = view.scene.position;
  Json shown =
      scene_json(language, view.scene, caption(language, view), view.tool != play::Tool::kThreat);
  shown["mode"] = "analysis";
  shown["steps"] = {{"at", view.step}, {"count", view.steps}};
  if (const auto name = line_name(language, view); !name.empty()) shown["steps"]["name"] = name;
  shown["tool"] = kToolCodes.at(static_cast<std::size_t>(view.tool));
  shown["line_count"] = view.lines;
  shown["lines"] = Json::array();
  for (const auto& line : view.analysis.lines) {
    shown["lines"].push_back({{"moves", moves_json(position.rules(), line.moves)},
                              {"win_rate", line.win_rate},
                              {"worth", line_worth(language, line)}});
  }
  if (view.thinking) shown["thinking"] = thinking_json(*view.thinking);
  return shown;
}

Json study_json(text::Language language, const play::ReviewView& view) {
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
  if (view.review) shown["review"] = findings_json(language, view);
  if (view.thinking) shown["thinking"] = thinking_json(*view.thinking);
  return shown;
}

}  // namespace inarow::json

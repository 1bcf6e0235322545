#include <nlohmann/json.hpp>

#include "coach/lessons.hpp"
#include "front/json/board_json.hpp"
#include "text/lesson_text.hpp"
#include "text/puzzle_text.hpp"
#include "text/study_text.hpp"

namespace inarow::json {
namespace {

template <class View>
Json attempt_json(text::Language language, const View& view) {
  const bool solving = view.stage == play::PuzzleStage::kSolving;
  Json shown = scene_json(language, view.scene, caption(language, view),
                          view.puzzle && solving && !view.thinking);
  if (view.stage == play::PuzzleStage::kSolved) shown["tone"] = "won";
  if (view.book_error) shown["remarks"].push_back(describe(language, *view.book_error));
  if (!solving) {
    shown["steps"] = {
        {"at", view.walk.step}, {"count", view.walk.length()}, {"name", line_name(language, view)}};
  }
  if (view.thinking) shown["thinking"] = thinking_json(*view.thinking);
  return shown;
}

}  // namespace

Json study_json(text::Language language, const play::PuzzleView& view) {
  Json shown = attempt_json(language, view);
  shown["mode"] = "puzzle";
  const coach::PuzzleFilter& filter = view.filter;
  Json kinds = Json::array();
  for (const coach::PuzzleKind kind : coach::kPuzzleKinds) {
    kinds.push_back(Json::array({puzzle_kind_name(kind), kind_title(language, kind)}));
  }
  Json grades = Json::array();
  for (const int grade : coach::kGrades) {
    grades.push_back(Json::array({grade, grade_title(language, grade)}));
  }
  shown["puzzles"] = {
      {"game", filter.rule ? Json(game_name(RuleSet::usual(*filter.rule))) : Json()},
      {"moves", filter.moves ? Json(*filter.moves) : Json()},
      {"kind", filter.kind ? Json(puzzle_kind_name(*filter.kind)) : Json()},
      {"grade", filter.grade ? Json(*filter.grade) : Json()},
      {"own", filter.own},
      {"failed", filter.failed},
      {"lengths", view.lengths},
      {"kinds", kinds},
      {"grades", grades},
      {"difficulty", view.puzzle ? grade_title(language, view.puzzle->grade) : ""},
      {"solved", view.tally.solved},
      {"total", view.tally.total},
      {"tally", describe(language, view.tally)}};
  return shown;
}

Json study_json(text::Language language, const play::LessonView& view) {
  Json shown = attempt_json(language, view);
  shown["mode"] = "lesson";
  Json lessons = Json::array();
  for (int index = 0; const coach::Lesson& lesson : coach::all_lessons()) {
    lessons.push_back({{"id", lesson.id},
                       {"title", lesson_title(language, index)},
                       {"finished", static_cast<bool>(view.finished[index])}});
    ++index;
  }
  shown["lesson"] = {{"id", coach::all_lessons()[view.lesson].id},
                     {"title", lesson_title(language, view.lesson)},
                     {"place", lesson_place(language, view)},
                     {"all", lessons}};
  return shown;
}

}  // namespace inarow::json

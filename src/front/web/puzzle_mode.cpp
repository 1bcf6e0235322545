#include <nlohmann/json.hpp>

#include "front/web/scene_json.hpp"
#include "front/web/study_modes.hpp"
#include "text/study_text.hpp"

namespace inarow::web {
namespace {

coach::PuzzleFilter read_puzzle_filter(const Fields& fields) {
  coach::PuzzleFilter filter;
  if (fields.has("game")) filter.rule = fields.rules().rule();
  if (fields.has("moves")) filter.moves = fields.index("moves");
  return filter;
}

Json puzzle_commands_json(const play::PuzzleView& view) {
  using enum play::PuzzleStage;
  if (!view.puzzle) return Json::object();
  Json commands{{"next_puzzle", true}};
  if (view.stage == kSolving || view.stage == kWrong) {
    commands["hint"] = commands["show_solution"] = true;
  } else {
    commands["analyse"] = true;
  }
  if (view.stage == kSolving) return commands;
  commands["try_again"] = true;
  commands["undo"] = view.walk.step > 0;
  commands["redo"] = view.walk.step < view.walk.length();
  return commands;
}

class PuzzleMode final : public Mode {
 public:
  explicit PuzzleMode(Session& session) : puzzler_(session.thinker, session.study.folder) {}

  [[nodiscard]] ModeKind kind() const override { return ModeKind::kPuzzles; }
  void update() override { puzzler_.update(); }
  void pause() override { puzzler_.pause(); }
  void unpause() override { puzzler_.unpause(); }
  [[nodiscard]] Position position() const override { return puzzler_.view().scene.position; }

  std::optional<play::Reply> obey(std::string_view command, const Fields& fields) override {
    if (command == "place") return puzzler_.place(fields.point("point", position().rules()));
    if (command == "hint") return puzzler_.ask_for_hint();
    if (command == "try_again") return puzzler_.try_again();
    if (command == "show_solution") return puzzler_.show_solution();
    if (command == "undo") return puzzler_.go_to_step(puzzler_.view().walk.step - 1);
    if (command == "redo") return puzzler_.go_to_step(puzzler_.view().walk.step + 1);
    if (command == "go_to") return puzzler_.go_to_step(fields.index("step"));
    if (command == "next_puzzle") {
      puzzler_.next();
    } else if (command == "filter") {
      puzzler_.choose(read_puzzle_filter(fields));
    } else {
      return std::nullopt;
    }
    return play::Reply{};
  }

  [[nodiscard]] Json show(text::Language language) const override {
    const play::PuzzleView view = puzzler_.view();
    const bool solving = view.stage == play::PuzzleStage::kSolving;
    Json shown = scene_json(language, view.scene, caption(language, view),
                            view.puzzle && solving && !view.thinking);
    shown["mode"] = "puzzle";
    shown["commands"] = puzzle_commands_json(view);
    if (view.stage == play::PuzzleStage::kSolved) shown["tone"] = "won";
    if (view.book_error) shown["remarks"].push_back(describe(language, *view.book_error));
    if (!solving) {
      shown["steps"] = {{"at", view.walk.step},
                        {"count", view.walk.length()},
                        {"name", line_name(language, view)}};
    }
    const auto& [rule, moves] = view.filter;
    shown["puzzles"] = {{"game", rule ? Json(game_name(RuleSet::usual(*rule))) : Json()},
                        {"moves", moves ? Json(*moves) : Json()},
                        {"solved", view.tally.solved},
                        {"total", view.tally.total},
                        {"tally", describe(language, view.tally)}};
    if (view.thinking) shown["thinking"] = thinking_json(*view.thinking);
    return shown;
  }

 private:
  play::Puzzler puzzler_;
};

}  // namespace

std::unique_ptr<Mode> puzzle_mode(Session& session) {
  return std::make_unique<PuzzleMode>(session);
}

}  // namespace inarow::web

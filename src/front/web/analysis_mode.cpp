#include <nlohmann/json.hpp>

#include "front/web/game_mode.hpp"
#include "front/web/scene_json.hpp"
#include "front/web/study_modes.hpp"
#include "text/analysis_text.hpp"

namespace inarow::web {
namespace {

class AnalysisMode final : public Mode {
 public:
  AnalysisMode(Session& session, const Position& position)
      : session_(session), analyst_(session.thinker, position, session.study) {}

  [[nodiscard]] ModeKind kind() const override { return ModeKind::kAnalysis; }
  void update() override { analyst_.update(); }
  void pause() override { analyst_.pause(); }
  void unpause() override { analyst_.unpause(); }
  [[nodiscard]] Position position() const override { return analyst_.position(); }

  std::optional<play::Reply> obey(std::string_view command, const Fields& fields) override {
    const auto point = [&] { return fields.point("point", analyst_.position().rules()); };
    if (command == "place") return analyst_.place(point());
    if (command == "why_not") return analyst_.why_not(point());
    if (command == "play_line") return analyst_.play_line(fields.index("line"));
    if (command == "undo") return analyst_.go_to(analyst_.view().step - 1);
    if (command == "redo") return analyst_.go_to(analyst_.view().step + 1);
    if (command == "go_to") return analyst_.go_to(fields.index("step"));
    if (command == "set_point") {
      const auto stone = fields.has("side") ? std::optional(fields.side("side")) : std::nullopt;
      return analyst_.set_point(point(), stone);
    }
    if (command == "set_to_move") {
      analyst_.set_to_move(fields.side("side"));
    } else if (command == "clear") {
      analyst_.clear_board();
    } else if (command == "play_on") {
      play_from(session_, position());  // which ends this mode
    } else {
      return std::nullopt;
    }
    return play::Reply{};
  }

  [[nodiscard]] Json show(text::Language language) const override {
    const play::AnalysisView view = analyst_.view();
    const Position& position = view.scene.position;
    Json shown = scene_json(language, view.scene, caption(language, view), true);
    shown["mode"] = "analysis";
    shown["steps"] = {{"at", view.step}, {"count", view.steps}};
    shown["commands"] = {{"undo", view.step > 0},
                         {"redo", view.step < view.steps},
                         {"set_to_move", true},
                         {"clear", position.stone_count() > 0},
                         {"play_on", !position.outcome().is_over()}};
    shown["lines"] = Json::array();
    for (const engine::Line& line : view.analysis.lines) {
      shown["lines"].push_back({{"moves", moves_json(position.rules(), line.moves)},
                                {"win_rate", line.win_rate},
                                {"worth", line_worth(language, line)}});
    }
    if (view.thinking) shown["thinking"] = thinking_json(*view.thinking);
    return shown;
  }

 private:
  Session& session_;
  play::Analyst analyst_;
};

}  // namespace

std::unique_ptr<Mode> analysis_mode(Session& session, const Position& position) {
  return std::make_unique<AnalysisMode>(session, position);
}

}  // namespace inarow::web

#include "front/json/board_json.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "front/json/opening_json.hpp"
#include "opponents/scoring.hpp"
#include "rules/notation.hpp"
#include "text/play_text.hpp"
#include "text/rules_text.hpp"
#include "text/scoring_text.hpp"

namespace inarow::json {
namespace {

const char* mark_code(play::MarkKind kind) {
  using enum play::MarkKind;
  switch (kind) {
    case kFigure: return "figure";
    case kMistake: return "mistake";
    case kGood: return "good";
    case kCandidate: return "candidate";
    case kAsked: return "asked";
    case kArea: return "area";
    case kLoses: return "loses";
    case kUnrefuted: return "unrefuted";
    case kOffer: return "offer";
    case kAlike: return "alike";
    case kLineMove: break;
  }
  return "line_move";
}

Json stones_json(const Position& position) {
  std::map<Point, int> numbers;
  for (int number = 0; const Move move : position.moves()) numbers[move] = ++number;
  Json stones = Json::array();
  for (const auto& [point, side] : position.stones()) {
    stones.push_back({{"point", move_name(position.rules(), point)},
                      {"side", side_code(side)},
                      {"number", numbers[point]}});
  }
  return stones;
}

}  // namespace

const char* side_code(Side side) { return side == Side::kBlack ? "black" : "white"; }

Json moves_json(const RuleSet& rules, std::span<const Move> moves) {
  Json names = Json::array();
  for (const Move move : moves) names.push_back(move_name(rules, move));
  return names;
}

Json picture_json(text::Language language, const play::Scene& scene, bool open) {
  const Position& position = scene.position;
  const RuleSet& rules = position.rules();
  Json forbidden = Json::object();
  for (const Point point : scene.forbidden) {
    const auto name = move_name(rules, point);
    forbidden[name] =
        describe(language, rules, MoveError{Refusal::kForbidden, position.foul_at(point)}, name);
  }
  Json marks = Json::array();
  for (const play::Mark& mark : scene.marks) {
    marks.push_back({{"point", move_name(rules, mark.point)},
                     {"kind", mark_code(mark.kind)},
                     {"number", mark.number}});
  }
  const auto& moves = position.moves();
  return {{"width", rules.width()},
          {"height", rules.height()},
          {"cells", rules.is_tictactoe()},
          {"stones", stones_json(position)},
          {"to_move", side_code(position.to_move())},
          {"open", open && !position.outcome().is_over()},
          {"last", moves.empty() ? Json() : Json(move_name(rules, moves.back()))},
          {"line", moves_json(rules, position.outcome().line)},
          {"forbidden", forbidden},
          {"zone", moves_json(rules, scene.zone)},
          {"marks", marks}};
}

Json scene_json(text::Language language, const play::Scene& scene, const text::Caption& caption,
                bool open) {
  const RuleSet& rules = scene.position.rules();
  const char* tone = caption.tone == text::Tone::kGood ? "good" : "bad";
  return {{"id", nullptr},
          {"saved", false},
          {"title", game_title(language, rules)},
          {"rule", rule_summary(language, rules)},
          {"board", picture_json(language, scene, open)},
          {"moves", moves_json(rules, scene.position.moves())},
          {"opening", opening_name_json(language, scene.position)},
          {"headline", caption.title},
          {"tone", caption.tone == text::Tone::kNeutral ? "plain" : tone},
          {"remarks", caption.body.empty() ? Json::array() : Json::array({caption.body})}};
}

Json thinking_json(const play::JobProgress& progress) {
  return {{"depth", progress.depth},
          {"nodes", progress.nodes},
          {"percent", static_cast<int>(100 * progress.share)}};
}

Json scores_json(text::Language language, const Position& position) {
  const RuleSet& rules = position.rules();
  Json scores = Json::object();
  for (const Point point : position.legal_points()) {
    const opponents::PointScore score = opponents::score_point(position, point);
    Json lines = Json::array();
    for (const opponents::LineScore& line : score.lines) {
      lines.push_back({{"makes", shape_name(language, rules, line.makes)},
                       {"blocks", shape_name(language, rules, line.blocks)},
                       {"score", line.score}});
    }
    scores[move_name(rules, point)] = {
        {"total", score.total}, {"fork_bonus", score.fork_bonus}, {"lines", std::move(lines)}};
  }
  return scores;
}

}  // namespace inarow::json

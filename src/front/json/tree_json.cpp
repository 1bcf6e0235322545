#include "front/json/tree_json.hpp"

#include <nlohmann/json.hpp>

#include "base/utf8.hpp"
#include "front/json/board_json.hpp"
#include "rules/notation.hpp"
#include "text/play_text.hpp"
#include "text/records_text.hpp"
#include "text/saves_text.hpp"
#include "text/tree_text.hpp"

namespace inarow::json {
namespace {

Json study_label_json(const std::optional<play::StudyLabel>& study) {
  return study ? Json{{"id", study->id}, {"name", printable(study->name)}} : Json();
}

Json outline_json(text::Language language, const RuleSet& rules, const play::TreeView& tree) {
  Json rows = Json::array();
  for (const tree::OutlineRow& row : tree.outline) {
    Json nodes = Json::array();
    for (const tree::OutlineNode& node : row.nodes) {
      const tree::Branch& branch = node.branch;
      Json& entry = nodes.emplace_back(
          Json{{"node", branch.place.node}, {"name", text::node_name(language, rules, node)}});
      if (branch.turn) entry["side"] = side_code(branch.turn->side);
      if (!branch.label.empty()) entry["label"] = branch.label;
      if (node.has_comment) entry["commented"] = true;
      if (node.is_bad_move) entry["bad"] = true;
      if (branch.source == tree::Branch::Source::kElsewhere) entry["elsewhere"] = true;
    }
    rows.push_back({{"depth", row.depth},
                    {"on_line", row.is_on_line},
                    {"folded", row.is_folded},
                    {"nodes", std::move(nodes)}});
  }
  return rows;
}

void add_board_notes(Json& shown, const RuleSet& rules, const play::TreeView& tree) {
  for (const tree::Branch& branch : tree.branches) {
    if (!branch.turn || !rules.contains(branch.turn->move)) continue;
    shown["branches"].push_back({{"node", branch.place.node},
                                 {"point", move_name(rules, branch.turn->move)},
                                 {"side", side_code(branch.turn->side)},
                                 {"label", branch.label},
                                 {"elsewhere", branch.source == tree::Branch::Source::kElsewhere}});
  }
  for (const records::Sign& sign : tree.signs) {
    shown["signs"].push_back({{"point", move_name(rules, sign.point)},
                              {"kind", kSignCodes.at(static_cast<std::size_t>(sign.kind))},
                              {"text", sign.text}});
  }
}

}  // namespace

void add_tree_json(Json& game, text::Language language, const session::View& view) {
  if (!view.tree) return;
  const play::TreeView& tree = *view.tree;
  const auto* analysis = std::get_if<play::AnalysisView>(&view.board);
  const play::Scene& scene =
      analysis != nullptr ? analysis->scene : std::get<play::GameView>(view.board).scene;
  const RuleSet& rules = scene.position.rules();
  Json& shown = game["tree"] = {{"node", tree.node},
                                {"outline", outline_json(language, rules, tree)},
                                {"branches", Json::array()},
                                {"signs", Json::array()},
                                {"comment", tree.comment},
                                {"fault", tree.fault ? describe(language, *tree.fault) : ""},
                                {"study", study_label_json(tree.study)},
                                {"usual_name", printable(tree.usual_name)},
                                {"keeping", text::keeping_text(language, tree)},
                                {"at_risk", tree.not_saved || tree.has_unkept_edits}};
  // A tool's line has moved the board on from the node.
  if (analysis == nullptr || analysis->tool == play::Tool::kLines)
    add_board_notes(shown, rules, tree);
  if (view.record) game["steps"] = {{"at", tree.step}, {"count", tree.steps}};
  if (tree.study) game["saved"] = !tree.not_saved;
}

Json study_json(text::Language language, const play::DrillView& view) {
  const bool is_done = view.state.stage == tree::DrillState::Stage::kLineDone;
  Json shown = scene_json(language, view.scene, caption(language, view), !is_done);
  shown["mode"] = "drill";
  if (!view.comment.empty()) shown["remarks"].push_back(view.comment);
  if (view.not_saved) shown["remarks"].push_back(text::cannot_save(language, *view.not_saved));
  shown["saved"] = view.study && !view.not_saved;
  shown["drill"] = {{"tally", text::drill_tally(language, view.state)},
                    {"line_done", is_done},
                    {"study", study_label_json(view.study)}};
  return shown;
}

Json studies_json(const session::Profile& profile) {
  const text::Language language = profile.language();
  const play::StudyListing listing = profile.studies().list();
  Json all{{"studies", Json::array()}, {"damaged", Json::array()}};
  for (const play::ListedStudy& study : listing.studies) {
    all["studies"].push_back({{"id", study.id},
                              {"name", printable(study.note.name)},
                              {"saved", printable(study.note.saved)},
                              {"summary", text::study_summary(language, study.note)}});
  }
  for (const auto& file : listing.damaged) all["damaged"].push_back(describe(language, file));
  return all;
}

}  // namespace inarow::json

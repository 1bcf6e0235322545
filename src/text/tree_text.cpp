#include "text/tree_text.hpp"

#include "base/utf8.hpp"
#include "rules/notation.hpp"
#include "text/analysis_text.hpp"
#include "text/play_text.hpp"
#include "text/proof_text.hpp"
#include "text/rules_text.hpp"

namespace inarow::text {

std::string kept_line_comment(Language language, const play::AnalysisView& view, int index) {
  if (view.tool == play::Tool::kProof) return describe(language, view.walk.start, *view.proof);
  if (view.tool != play::Tool::kLines) return caption(language, view).body;
  const Position& position = view.scene.position;
  return say(language, tr("The engine's line, at depth {depth}. For {side}: {worth}"),
             {{"depth", view.analysis.depth},
              {"side", player_name(language, position.rules(), position.to_move())},
              {"worth", line_worth(language, view.analysis.lines.at(index))}});
}

std::string node_name(Language language, const RuleSet& rules, const tree::OutlineNode& node) {
  if (const auto& turn = node.branch.turn) {
    return std::to_string(node.number) + "." + move_name(rules, turn->move);
  }
  if (node.branch.place.node == tree::kRoot) return say(language, tr("node of a tree", "Start"));
  return say(language,
             node.sets_up ? tr("node of a tree", "Set-up") : tr("node of a tree", "Note"));
}

std::string keeping_text(Language language, const play::TreeView& view) {
  if (view.not_saved) return cannot_save(language, *view.not_saved);
  if (view.study) return say(language, tr("Every edit is saved"));
  return view.has_unkept_edits ? say(language, tr("The lines tried are not saved")) : "";
}

std::string study_summary(Language language, const play::StudyNote& note) {
  return game_title(language, note.rules) + " · " +
         say(language, tr_n("{count} move", "{count} moves", note.moves), {{"count", note.moves}});
}

Caption caption(Language language, const play::DrillView& view) {
  using enum tree::DrillState::Stage;
  const RuleSet& rules = view.scene.position.rules();
  const auto& state = view.state;
  const Placeholder side{"side", player_name(language, rules, state.player)};
  switch (state.stage) {
    case kAsking:
      return {say(language, tr("Find your move for {side}"), {side}),
              state.repeats ? say(language, tr("You missed a move in this line before.")) : ""};
    case kMissed:
      return {say(language, tr("{point} is not your move here"),
                  {{"point", move_name(rules, state.tried)}}),
              say(language, tr("Try again. This line will come back.")), Tone::kBad};
    case kRevealed:
      return {
          say(language, tr("The study has {moves}"), {{"moves", move_names(rules, view.answers)}}),
          say(language, tr("Play it to go on. This line will come back."))};
    case kLineDone: break;
  }
  if (state.right + state.missed == 0) {
    return {say(language, tr("The line ends here")),
            say(language, tr("It has no move for {side} to find."), {side})};
  }
  return {say(language, tr("The line ends here")), "", Tone::kGood};
}

std::string drill_tally(Language language, const tree::DrillState& state) {
  return say(language, tr("Right: {right} · missed: {missed} · to come back: {due}"),
             {{"right", state.right}, {"missed", state.missed}, {"due", state.due}});
}

std::string describe(Language language, const records::LibRefusal& refusal) {
  using enum records::LibRefusal::Cause;
  const auto tell = [&](const Message& message) {
    std::string cause = say(language, message, {{"charset", printable(refusal.charset)}});
    if (refusal.line.empty()) return cause;
    return say(language, tr("{place}: {cause}"), {{"place", refusal.line}, {"cause", cause}});
  };
  switch (refusal.cause) {
    case kBoard: return tell(tr("RenLib holds only five in a row on 15x15; use SGF"));
    case kSetUp: return tell(tr("RenLib cannot hold set-up stones or a change of turn; use SGF"));
    case kOutOfTurn: return tell(tr("RenLib cannot hold a move out of turn; use SGF"));
    case kOffBoard: return tell(tr("RenLib cannot hold a move off the board; use SGF"));
    case kUnknownCharset: return tell(tr("a library cannot be written in '{charset}' here"));
    case kNotInCharset: break;
  }
  return tell(tr("a comment or a label has a character that {charset} lacks"));
}

std::string describe(Language language, records::LibLoss loss) {
  using enum records::LibLoss;
  switch (loss) {
    case kHeaders:
      return say(language,
                 tr("RenLib has no place for names, dates or results, so they were left out"));
    case kRule: return say(language, tr("RenLib has no place for the rule, so it was left out"));
    case kShapes: return say(language, tr("RenLib has one kind of mark, which all marks became"));
    case kOtherProperties: break;
  }
  return say(language, tr("RenLib has no place for the moves' other properties, such as times, so "
                          "they were left out"));
}

}  // namespace inarow::text

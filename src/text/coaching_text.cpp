#include "text/coaching_text.hpp"

#include "rules/notation.hpp"
#include "text/analysis_text.hpp"
#include "text/phrasebook.hpp"
#include "text/proof_text.hpp"
#include "text/study_text.hpp"

namespace inarow::text {
namespace {

constexpr Message kSolving = tr("The solver is looking at it.");
constexpr Message kJudging = tr("The coach is looking at it.");

Tone tone_of(const coach::Finding& finding) {
  if (finding.is_mistake() || finding.refusal) return Tone::kBad;
  return finding.grade == coach::Grade::kAlreadyLost ? Tone::kNeutral : Tone::kGood;
}

/// A finding's title, with whether what it says is proven.
std::string grounded(Language language, const Message& title, const coach::Finding& finding) {
  auto words = say(language, title, {{"point", move_name(finding.position.rules(), finding.move)}});
  if (finding.refusal) return words;
  return say(language, finding.proven ? tr("{title} (proven)") : tr("{title} (estimate)"),
             {{"title", words}});
}

Caption why_not_caption(Language language, const std::optional<coach::Finding>& finding) {
  if (!finding) return {say(language, tr("Why not here?")), say(language, kJudging)};
  return {grounded(language, tr("Why not {point}?"), *finding), describe(language, *finding),
          tone_of(*finding)};
}

std::string standing_sentence(Language language, const RuleSet& rules,
                              const coach::Evaluation& for_black) {
  const auto tell = [&](const Message& message, Side side) {
    return say(
        language, message,
        {{"side", player_name(language, rules, side)}, {"rate", percent(for_black.win_rate)}});
  };
  constexpr Message kWins = tr("{side} has a proven win.");
  switch (for_black.verdict) {
    case engine::Verdict::kWin: return tell(kWins, Side::kBlack);
    case engine::Verdict::kLoss: return tell(kWins, Side::kWhite);
    case engine::Verdict::kDraw: return say(language, tr("A proven draw with best play."));
    case engine::Verdict::kUnknown: break;
  }
  return tell(tr("{side}'s win rate is about {rate}, by estimate."), Side::kBlack);
}

Caption game_caption(Language language, const play::ReviewView& view) {
  const Position& shown = view.scene.position;
  const auto moves = std::ssize(view.game.position().moves());
  Caption told{say(language, tr("Before the first move"))};
  if (view.ply > 0) {
    told.title = say(language, tr("Move {ply} of {moves}: {side} {move}"),
                     {{"ply", view.ply},
                      {"moves", moves},
                      {"side", player_name(language, shown.rules(), opponent(shown.to_move()))},
                      {"move", move_name(shown.rules(), shown.moves().back())}});
  }
  if (!view.review) {
    told.body = say(language, tr("The coach is going through the game."));
  } else if (view.ply == moves) {
    told.body = summary(language, *view.review);
  } else if (view.ply < view.review->skipped_moves) {
    told.body = say(language, tr("The time ran out before the coach reached this move."));
  } else {
    told.body = standing_sentence(language, shown.rules(), view.review->graph[view.ply]);
  }
  return told;
}

Caption retry_caption(Language language, const play::ReviewView& view) {
  if (!view.retry) {
    return {say(language, tr("Try again")),
            view.thinking ? say(language, kJudging)
                          : retry_prompt(language, view.lessons[*view.lesson].finding)};
  }
  const bool accepted = view.retry->accepted;
  return {
      grounded(language, accepted ? tr("{point} works") : tr("Not {point}"), view.retry->finding),
      describe(language, *view.retry), accepted ? Tone::kGood : Tone::kBad};
}

std::string name_of_line_after(Language language, const coach::Finding& finding) {
  if (finding.refutation) return say(language, tr("Refutation"));
  return say(language, finding.grade == coach::Grade::kWins ? tr("The win") : tr("What follows"));
}

Caption defences_caption(Language language, const play::AnalysisView& view) {
  return {say(language, tr("All defences")),
          view.defences.points.empty() ? say(language, kSolving)
                                       : describe(language, view.scene.position, view.defences)};
}

Caption threat_caption(Language language, const play::AnalysisView& view) {
  Caption told{say(language, tr("What is threatened?")), say(language, kSolving)};
  if (!view.proof) return told;
  // Without a threat the walk has stayed on the position that was asked about.
  const bool is_real = view.proof->verdict == engine::Verdict::kWin;
  const Side mover = view.walk.start.to_move();
  told.body = threat_sentence(language, view.walk.start.rules(), is_real ? opponent(mover) : mover,
                              *view.proof);
  told.tone = is_real ? Tone::kBad : Tone::kNeutral;
  return told;
}

Caption proof_caption(Language language, const play::AnalysisView& view) {
  Caption told{say(language, tr("The proof")), say(language, kSolving)};
  if (!view.proof) return told;
  told.body = describe(language, view.walk.start, *view.proof);
  if (view.walk.length() == 0) return told;
  const Side mover = view.walk.start.to_move();
  const Side winner = view.proof->verdict == engine::Verdict::kWin ? mover : opponent(mover);
  const std::string next = view.thinking ? say(language, kSolving)
                                         : defence_prompt(language, view.scene.position, winner);
  told.body = Phrasebook(language, view.walk.start.rules()).then(told.body, next);
  return told;
}

}  // namespace

Caption caption(Language language, const play::AnalysisView& view) {
  switch (view.tool) {
    case play::Tool::kQuestion: return why_not_caption(language, view.finding);
    case play::Tool::kDefences: return defences_caption(language, view);
    case play::Tool::kThreat: return threat_caption(language, view);
    case play::Tool::kProof: return proof_caption(language, view);
    case play::Tool::kLines: break;
  }
  const Position& position = view.scene.position;
  if (position.outcome().is_over()) {
    return {say(language, tr("Game over")), describe(language, position, view.analysis.verdict)};
  }
  Caption told{say(language, tr("{side} to move"),
                   {{"side", player_name(language, position.rules(), position.to_move())}})};
  told.body = view.analysis.verdict == engine::Verdict::kUnknown
                  ? say(language, tr("Percentages are estimates."))
                  : describe(language, position, view.analysis.verdict);
  return told;
}

Caption caption(Language language, const play::ReviewView& view) {
  switch (view.focus) {
    case play::Focus::kLesson:
      return {heading(language, view.lessons[*view.lesson]), describe(language, *view.finding),
              Tone::kBad};
    case play::Focus::kWhyNot: return why_not_caption(language, view.finding);
    case play::Focus::kRetry: return retry_caption(language, view);
    case play::Focus::kGame: break;
  }
  return game_caption(language, view);
}

std::string describe(Language language, const play::Hint& hint) {
  std::string step = describe(language, hint.found, hint.step);
  if (hint.step != coach::HintStep::kArea) return step;
  return Phrasebook(language, hint.found.position.rules())
      .then(describe(language, hint.found, coach::HintStep::kIdea), step);
}

std::string lesson_label(Language language, const coach::TurningPoint& lesson) {
  const coach::Finding& finding = lesson.finding;
  const RuleSet& rules = finding.position.rules();
  const auto kind = [&]() -> Message {
    if (lesson.decisive) {
      return finding.proven ? tr("lost the game") : tr("seems to lose");
    }
    if (finding.grade == coach::Grade::kLoses) {
      return finding.proven ? tr("allowed a win") : tr("may allow a win");
    }
    if (finding.grade == coach::Grade::kMissesWin) {
      return finding.proven ? tr("missed a win") : tr("may miss a win");
    }
    if (finding.grade == coach::Grade::kHastensLoss) return tr("ignored a threat");
    return finding.is_grave() ? tr("a serious mistake") : tr("gave ground");
  };
  return say(language, tr("{ply}. {side} {move}: {kind}"),
             {{"ply", finding.ply()},
              {"side", player_name(language, rules, finding.position.to_move())},
              {"move", move_name(rules, finding.move)},
              {"kind", say(language, kind())}});
}

std::string line_name(Language language, const play::AnalysisView& view) {
  if (view.walk.length() == 0) return {};
  if (view.finding) return name_of_line_after(language, *view.finding);
  return say(language, view.tool == play::Tool::kThreat ? tr("The threat") : tr("The proof"));
}

std::string line_name(Language language, const play::ReviewView& view) {
  if (view.branch == play::Branch::kBetter) return say(language, tr("Better line"));
  if (view.retry) return name_of_line_after(language, view.retry->finding);
  return view.finding ? name_of_line_after(language, *view.finding) : "";
}

std::string puzzle_news(Language language, const play::ReviewView& view) {
  if (view.book_error) return describe(language, *view.book_error);
  if (view.new_puzzles == 0) return {};
  return say(language,
             tr_n("A missed win has joined your puzzles",
                  "{count} missed wins have joined your puzzles", view.new_puzzles),
             {{"count", view.new_puzzles}});
}

}  // namespace inarow::text

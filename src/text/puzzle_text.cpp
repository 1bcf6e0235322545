#include "text/puzzle_text.hpp"

#include "text/phrasebook.hpp"
#include "text/study_text.hpp"

namespace inarow::text {
namespace {

using coach::PuzzleKind;

/// What there is to say of the answer besides showing it.
std::string lesson_of(const Phrasebook& words, const coach::Puzzle& puzzle) {
  if (puzzle.kind == PuzzleKind::kForbidden) {
    return words.why_forbidden(puzzle.position, puzzle.solution[0]);
  }
  if (puzzle.kind != PuzzleKind::kDefence) return {};
  return words.say(tr("Every move but {move} loses by force."),
                   {{"move", words.point(puzzle.solution[0])}});
}

}  // namespace

std::string kind_title(Language language, PuzzleKind kind) {
  constexpr std::array<Message, coach::kPuzzleKinds.size()> kTitles{{
      tr("kind of puzzle", "Win in one"),
      tr("kind of puzzle", "Win by fours"),
      tr("kind of puzzle", "Win by threats"),
      tr("kind of puzzle", "Win by a foul"),
      tr("kind of puzzle", "Only defence"),
      tr("kind of puzzle", "Forbidden point"),
  }};
  return say(language, kTitles.at(static_cast<std::size_t>(kind)));
}

std::string grade_title(Language language, int grade) {
  return say(language, tr("Difficulty {grade} of {most}"),
             {{"grade", grade}, {"most", coach::kHardestGrade}});
}

std::string puzzle_task(Language language, const coach::Puzzle& puzzle) {
  const Phrasebook words(language, puzzle.position.rules());
  if (puzzle.kind == PuzzleKind::kForbidden) return words.say(tr("Find Black's forbidden point"));
  return words.say(puzzle.is_win() ? tr("{side} to move and win in {moves}")
                                   : tr("{side} to move: find the only defence"),
                   {{"side", words.player(puzzle.position.to_move())}, {"moves", puzzle.moves()}});
}

std::string describe(Language language, const coach::Puzzle& puzzle,
                     const coach::PuzzleReply& reply) {
  const Phrasebook words(language, puzzle.position.rules());
  const coach::Finding& finding = reply.finding;
  const bool is_wrong = reply.state == coach::PuzzleState::kWrong;
  const auto tell = [&](const Message& message) {
    return words.say(message,
                     {{"move", words.point(finding.move)}, {"made", words.made(finding.tactic)}});
  };
  if (puzzle.kind == PuzzleKind::kForbidden) {
    if (!is_wrong) return words.why_forbidden(puzzle.position, finding.move);
    return tell(finding.tactic.makes.empty() ? tr("{move} is allowed.")
                                             : tr("{move} is allowed: it makes {made}."));
  }
  if (puzzle.kind == PuzzleKind::kWinInOne && is_wrong && !finding.refutation) {
    return tell(tr("{move} does not win at once."));
  }
  if (reply.state != coach::PuzzleState::kSolved) return describe(language, reply);
  return words.then(describe(language, reply), lesson_of(words, puzzle));
}

Caption caption(Language language, const play::PuzzleView& view) {
  if (!view.puzzle) return {say(language, tr("No puzzle matches"))};
  const coach::Puzzle& puzzle = *view.puzzle;
  const Phrasebook words(language, puzzle.position.rules());
  const std::string afterword = words.then(
      lesson_of(words, puzzle), view.failed ? words.say(tr("This puzzle will come back.")) : "");
  switch (view.stage) {
    case play::PuzzleStage::kSolved: return {say(language, tr("Solved")), afterword, Tone::kGood};
    case play::PuzzleStage::kWrong:
      return {say(language, tr("Not that one")), describe(language, puzzle, *view.reply),
              Tone::kBad};
    case play::PuzzleStage::kShown: return {say(language, tr("The solution")), afterword};
    case play::PuzzleStage::kSolving: break;
  }
  Caption told{puzzle_task(language, puzzle)};
  if (view.hint) {
    told.body = describe(language, *view.hint);
  } else if (view.reply) {
    const int played = static_cast<int>(view.scene.position.moves().size()) / 2;
    const bool slower = played + view.reply->moves_left > puzzle.moves();
    told.body = words.then(describe(language, puzzle, *view.reply),
                           slower ? say(language, tr("There was a quicker way.")) : "");
  } else if (view.own) {
    told.body = say(language, tr("A win that was missed in a game you reviewed."));
  }
  return told;
}

std::string line_name(Language language, const play::AttemptView& view) {
  if (view.stage == play::PuzzleStage::kSolving) return {};
  if (view.stage == play::PuzzleStage::kWrong)
    return say(language, tr("of a puzzle's wrong move", "Refutation"));
  return say(language, tr("Solution"));
}

}  // namespace inarow::text

#include "base/utf8.hpp"
#include "text/analysis_text.hpp"
#include "text/phrasebook.hpp"
#include "text/study_text.hpp"
#include "text/system_text.hpp"

namespace inarow::text {
namespace {

std::string winning_idea(const Phrasebook& words, const RuleSet& rules, const coach::Plan& plan) {
  switch (plan.method) {
    case coach::Method::kFive: return words.say(tr("You can win with this move."));
    case coach::Method::kOneBlow:
      if (plan.first.trap) {
        return words.say(tr("You can win: look for a threat that Black is forbidden to block."));
      }
      return words.say(tr("You can win: look for {threat}."), {{"threat", words.blow(plan.first)}});
    case coach::Method::kFours:
      return words.say(
          rules.k() == 5
              ? tr("You can win by continuous fours: leave your opponent no free move.")
              : tr("You can win by continuous threats: leave your opponent no free move."));
    case coach::Method::kFoursAndThrees:
    case coach::Method::kQuiet: break;
  }
  if (plan.is_vct || plan.method == coach::Method::kFoursAndThrees) {
    return words.say(tr("You have a forced win: keep making threats until two come at once."));
  }
  return words.say(tr("You have a forced win, but not every move of it is a direct threat."));
}

std::string hint_idea(const Phrasebook& words, const coach::Hint& hint) {
  const auto tell = [&](const Message& message, std::string_view threat = {}) {
    return words.say(
        message, {{"other", words.player(opponent(hint.position.to_move()))}, {"threat", threat}});
  };
  switch (hint.aim) {
    case coach::Aim::kWin: return winning_idea(words, hint.position.rules(), *hint.plan);
    case coach::Aim::kBlock:
      return tell(tr("{other} has {threat}: find it and stop it."),
                  words.blow({.makes = {*hint.threat}}));
    case coach::Aim::kPrevent:
      if (hint.plan->method == coach::Method::kOneBlow) {
        return tell(tr("{other} is about to make {threat}: get there first, or keep {other} busy."),
                    words.blow(hint.plan->first));
      }
      return tell(tr("{other} threatens a forced win: spoil it, or keep {other} busy."));
    case coach::Aim::kResist:
      return tell(tr("{other} wins with best play: look for the longest defence."));
    case coach::Aim::kSave:
      return tell(tr("Find how {other} would win if you passed, and then what stops it."));
    case coach::Aim::kFindFoul:
      return tell(tr("Look for a point where Black would make {threat}."),
                  words.foul(hint.position.foul_at(hint.move()), {}));
    case coach::Aim::kShape: return tell(tr("Look along the lines where you have stones already."));
    case coach::Aim::kBuild: break;
  }
  if (!words.blow(hint.tactic).empty()) {
    return tell(tr("Take the initiative: look for a good place to make {threat}."),
                words.blow(hint.tactic));
  }
  if (hint.tactic.denies >= opponents::Shape::kOpenThree) {
    return tell(tr("Look for the point that {other} would like to take."));
  }
  return tell(tr("Build up: look for a point with room for several of your lines."));
}

std::string hint_area(const Phrasebook& words, const coach::Hint& hint) {
  const Point bottom_left{hint.area_first.x, hint.area_last.y};
  const Point top_right{hint.area_last.x, hint.area_first.y};
  constexpr Message kRow = tr("Look along the row from {first} to {last}.");
  constexpr Message kBox = tr("Look in the box from {first} to {last}.");
  return words.say(bottom_left.y == top_right.y ? kRow : kBox,
                   {{"first", words.point(bottom_left)}, {"last", words.point(top_right)}});
}

std::string hint_move(const Phrasebook& words, const coach::Hint& hint) {
  const Side mover = hint.position.to_move();
  if (hint.aim == coach::Aim::kFindFoul) return words.why_forbidden(hint.position, hint.move());
  if (hint.aim == coach::Aim::kWin && hint.plan->method != coach::Method::kFive) {
    return words.say(tr("Play {move}: you have {win}."),
                     {{"move", words.point(hint.move())}, {"win", words.win(*hint.plan)}});
  }
  std::string advice =
      words.say(tr("Play {move}."), {{"move", words.move_and_effect(hint.tactic, mover)}});
  if (hint.aim == coach::Aim::kPrevent) {
    return words.then(advice, words.say(tr("{other} was threatening {win}."),
                                        {{"other", words.player(opponent(mover))},
                                         {"win", words.win(*hint.plan)}}));
  }
  if (hint.aim == coach::Aim::kResist) {
    return words.then(advice, words.say(tr("It seems to hold out longest.")));
  }
  if (hint.aim != coach::Aim::kBuild) return advice;
  if (hint.standing.verdict == engine::Verdict::kWin) {
    return words.then(advice, words.say(tr("It wins by force.")));
  }
  constexpr Message kDraws = tr("It keeps the draw safe.");
  constexpr Message kChances = tr("It seems to give you the best chances, about {rate}.");
  return words.then(advice,
                    words.say(hint.standing.verdict == engine::Verdict::kDraw ? kDraws : kChances,
                              {{"rate", percent(hint.standing.win_rate)}}));
}

}  // namespace

std::string describe(Language language, const coach::Hint& hint, coach::HintStep step) {
  const Phrasebook words(language, hint.position.rules());
  if (hint.move() == kPass) {
    return words.say(tr("Every free point is forbidden, so you must pass."));
  }
  if (step == coach::HintStep::kIdea) return hint_idea(words, hint);
  return step == coach::HintStep::kArea ? hint_area(words, hint) : hint_move(words, hint);
}

std::string describe(Language language, const coach::PuzzleTally& tally) {
  constexpr Message kSolved = tr("{solved} of {total} solved");
  constexpr Message kSomeFailed = tr("{solved} of {total} solved, {failed} to try again");
  return say(language, tally.failed > 0 ? kSomeFailed : kSolved,
             {{"solved", tally.solved}, {"total", tally.total}, {"failed", tally.failed}});
}

std::string describe(Language language, const coach::BookError& error) {
  const auto tell = [&](const Message& message) {
    return say(language, message,
               {{"file", printable(error.file.string())},
                {"cause", describe(language, error.code)},
                {"line", error.line}});
  };
  switch (error.cause) {
    case coach::BookError::Cause::kCannotRead:
      return tell(tr("cannot read your progress in {file}: {cause}"));
    case coach::BookError::Cause::kCannotWrite:
      return tell(tr("cannot save your progress in {file}: {cause}"));
    case coach::BookError::Cause::kNewerVersion:
      return tell(tr("{file} is from a newer inarow, so your progress is not saved"));
    case coach::BookError::Cause::kDamaged: break;
  }
  return tell(tr("{file}, line {line} is damaged; mend or remove it to save your progress again"));
}

}  // namespace inarow::text

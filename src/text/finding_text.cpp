#include <algorithm>

#include "rules/notation.hpp"
#include "text/analysis_text.hpp"
#include "text/phrasebook.hpp"
#include "text/rules_text.hpp"
#include "text/study_text.hpp"

namespace inarow::text {
namespace {

/// Puts one finding into words.
class FindingWriter {
 public:
  FindingWriter(Language language, const coach::Finding& finding)
      : language_(language),
        finding_(finding),
        words_(language, finding.position.rules()),
        mover_(finding.side()) {}

  [[nodiscard]] std::string with_answer() const {
    if (finding_.offers) return words_.then(fifth_move_fault(), fall());
    switch (finding_.grade) {
      case coach::Grade::kLoses: return loss_and_remedy();
      case coach::Grade::kMissesWin: return missed_win();
      case coach::Grade::kSlips: return words_.then(concession(), fall());
      case coach::Grade::kHastensLoss:
        return tell(tr("{clause}; {better} would have held out longer, though the game seems lost "
                       "against best play."),
                    {{"clause", fatal_fault()}, better_moves()});
      default: return without_answer();
    }
  }

  [[nodiscard]] std::string without_answer() const {
    if (finding_.offers) return fifth_move_worth();
    switch (finding_.grade) {
      case coach::Grade::kWins: return winning_move();
      case coach::Grade::kHolds: return sound_move();
      case coach::Grade::kSlips:
        return words_.then(tell(finding_.is_grave() ? tr("{move} seems a serious mistake.")
                                                    : tr("{move} seems to give ground.")),
                           fall());
      case coach::Grade::kMissesWin: return words_.then(lost_win(), answer());
      case coach::Grade::kAlreadyLost: return hopeless_move();
      case coach::Grade::kHastensLoss:
      case coach::Grade::kLoses: return sentence(fatal_fault());
      case coach::Grade::kRefused: break;
    }
    return sentence(refusal());
  }

  [[nodiscard]] std::string retry(bool accepted) const {
    if (!accepted) return without_answer();
    const std::string right = tell(tr("Right."));
    if (!finding_.is_mistake() || finding_.offers) return words_.then(right, without_answer());
    const std::string holds = tell(draws() ? tr("{move} holds.") : tr("{move} seems to hold."));
    return words_.then(
        words_.then(right, holds),
        tell(finding_.best.verdict == engine::Verdict::kWin ? tr("There is also a move that wins.")
                                                            : tr("Another move seems stronger.")));
  }

 private:
  /// Below this win rate, "holds" would promise too much.
  static constexpr double kDifficult = 0.1;
  static constexpr double kWellAhead = 0.85;

  [[nodiscard]] bool draws() const { return finding_.played.verdict == engine::Verdict::kDraw; }

  [[nodiscard]] std::string tell(const Message& message,
                                 std::initializer_list<Placeholder> values = {}) const {
    return words_.say(message, values,
                      {{"move", words_.point(finding_.move)},
                       {"side", words_.player(mover_)},
                       {"other", words_.player(opponent(mover_))},
                       {"before", percent(finding_.best.win_rate)},
                       {"after", percent(finding_.played.win_rate)}});
  }
  [[nodiscard]] std::string sentence(const std::string& clause) const {
    return tell(tr("a clause as a sentence", "{clause}."), {{"clause", clause}});
  }

  [[nodiscard]] std::string refusal() const {
    const RuleSet& rules = finding_.position.rules();
    if (finding_.refusal->refusal != Refusal::kForbidden) {
      return describe(language_, rules, *finding_.refusal, move_name(rules, finding_.move));
    }
    return tell(tr("{move} is forbidden for {side}, as it makes {foul}"),
                {{"foul", words_.foul(finding_.refusal->foul, finding_.fouls())}});
  }

  [[nodiscard]] std::string fifth_move_fault() const {
    return tell(
        finding_.offers->blames_choice
            ? tr("White kept {move} of the fifth moves on offer, though {better} seems worse "
                 "for Black.")
            : tr("Black offered {move} as a fifth move, and White kept it; {better}, which "
                 "was not offered, seems stronger."),
        {better_moves()});
  }

  [[nodiscard]] std::string fifth_move_worth() const {
    if (finding_.grade != coach::Grade::kRefused) {
      return tell(tr("With {move} as the fifth move, {side}'s chances are about {after}."));
    }
    if (!finding_.offers->blames_choice)
      return tell(tr("{move} was offered, or is like an offer."));
    return tell(tr("{move} was not on offer: White could keep {offers}."),
                {{"offers", words_.any_of(finding_.position, finding_.offers->points)}});
  }

  /// A clause on what the move overlooked or allowed.
  [[nodiscard]] std::string fatal_fault() const {
    if (finding_.refusal) return refusal();
    if (finding_.ignored) {
      return tell(tr("{move} ignores {figure}"), {{"figure", words_.figure(*finding_.ignored)}});
    }
    if (!finding_.refutation) {
      return tell(finding_.proven ? tr("{move} loses to {other}'s {reply}")
                                  : tr("{move} seems to lose to {other}'s {reply}"),
                  {{"reply", words_.point(finding_.reply.move)}});
    }
    const Placeholder win{"win", words_.win(*finding_.refutation)};
    const coach::Tactic& tactic = finding_.tactic;
    if (!tactic.blocks.empty()) {
      constexpr Message kWrongPoint =
          tr("{move} blocks {figure} at the wrong point and allows {other} {win}");
      constexpr Message kNotEnough = tr("{move} blocks {figure} but allows {other} {win}");
      const bool same = std::ranges::count(finding_.better_tactic.blocks, tactic.blocks[0]) > 0;
      return tell(same ? kWrongPoint : kNotEnough,
                  {win, {"figure", words_.figure(tactic.blocks[0])}});
    }
    if (!words_.blow(tactic).empty() && finding_.position.rules().k() > kMinLineLength) {
      return tell(tr("{move} makes {figure} but allows {other} {win}"),
                  {win, {"figure", words_.figure(tactic.makes[0])}});
    }
    return tell(tr("{move} allows {other} {win}"), {win});
  }

  [[nodiscard]] Placeholder better_moves() const {
    return {"better", words_.any_of(finding_.position, finding_.better)};
  }

  [[nodiscard]] std::string loss_and_remedy() const {
    if (finding_.win) {
      return words_.then(without_answer(), tell(tr("Instead {side} had {win}."),
                                                {{"win", words_.win(*finding_.win)}}));
    }
    const auto with = [&](const Message& remedy) {
      return tell(remedy, {{"clause", fatal_fault()}, better_moves()});
    };
    if (finding_.best.verdict == engine::Verdict::kWin) {
      return with(tr("{clause}; {better} would have won."));
    }
    if (finding_.best.verdict == engine::Verdict::kDraw) {
      return with(tr("{clause}; {better} would have drawn."));
    }
    if (finding_.best.win_rate < kDifficult) {
      return with(tr("{clause}; {better} seems the best chance in a difficult position."));
    }
    return with(tr("{clause}; {better} seems to hold."));
  }

  [[nodiscard]] std::string missed_win() const {
    const Placeholder win{
        "win", finding_.win ? words_.win(*finding_.win)
                            : tell(tr("a win", "a forced win with {better}"), {better_moves()})};
    if (draws()) {
      return tell(tr("{move} only draws, and misses {win}."), {win});
    }
    return words_.then(
        tell(tr("{side} had {win}."), {win}),
        finding_.played.win_rate >= kWellAhead
            ? tell(tr("{move} seems to stay well ahead, but no forced win was found after it."))
            : lost_win());
  }

  [[nodiscard]] std::string lost_win() const {
    return tell(draws() ? tr("{move} only draws.") : tr("No forced win was found after {move}."));
  }

  [[nodiscard]] std::string answer() const {
    if (finding_.line.empty() || finding_.reply.move == kPass) return {};
    return tell(tr("{other} answers {reply}."),
                {{"reply", words_.move_and_effect(finding_.reply, opponent(mover_))}});
  }

  [[nodiscard]] std::string fall() const {
    return tell(tr("{side}'s chances fall from about {before} to {after}."));
  }

  /// What a slip gives up. Lesser shapes than threats would only be noise here.
  [[nodiscard]] std::string concession() const {
    const auto with = [&](const Message& message) {
      return tell(message, {better_moves(),
                            {"reply", words_.point(finding_.reply.move)},
                            {"spent", words_.threat(finding_.tactic)},
                            {"missed", words_.threat(finding_.better_tactic)},
                            {"attack", words_.threat(finding_.reply)}});
    };
    switch (finding_.concession) {
      case coach::Concession::kKeyPoint:
        return with(
            finding_.reply.attacks()
                ? tr("{move} leaves the key point {better} to {other}, who makes {attack} there.")
                : tr("{move} leaves the key point {better} to {other}."));
      case coach::Concession::kInitiative:
        return with(finding_.better_tactic.attacks()
                        ? tr("{move} gives up the initiative: {better} would have made {missed}, "
                             "and now {other} makes {attack} at {reply}.")
                        : tr("{move} lets {other} take the initiative with {attack} at {reply}; "
                             "{better} seems better."));
      case coach::Concession::kThreat:
        return with(tr("{move} passes up a threat: {better} would have made {missed}."));
      case coach::Concession::kSpentThreat:
        return with(
            tr("{move} uses up {spent} too early, as {other} just answers {reply}; {better} seems "
               "better."));
      case coach::Concession::kUnclear: break;
    }
    return with(tr("{move} seems weaker than {better}."));
  }

  [[nodiscard]] std::string winning_move() const {
    if (!finding_.win) return tell(tr("{move} wins by force."));
    if (finding_.win->method == coach::Method::kFive) {
      return tell(tr("{move} makes {made}."), {{"made", words_.made(finding_.tactic)}});
    }
    return tell(tr("{move} wins: {side} has {win}."), {{"win", words_.win(*finding_.win)}});
  }

  [[nodiscard]] std::string sound_move() const {
    const std::string effect = words_.effect(finding_.tactic, mover_);
    const std::string worth = tell(draws() ? tr("With best play the game is drawn.")
                                           : tr("{side}'s chances are about {after}."));
    const std::string verdict =
        tell(finding_.played.win_rate < kDifficult ? tr("{move} seems about as good as any move")
             : draws()                             ? tr("{move} holds")
                                                   : tr("{move} seems to hold"));
    return words_.then(effect.empty() ? sentence(verdict)
                                      : tell(tr("a clause and its reason", "{clause}: {reason}."),
                                             {{"clause", verdict}, {"reason", effect}}),
                       worth);
  }

  [[nodiscard]] std::string hopeless_move() const {
    std::string verdict =
        tell(finding_.proven ? tr("{move} loses, but so does every other move.")
                             : tr("The position seems lost, with {move} or any other move."));
    if (!finding_.refutation) return verdict;
    return words_.then(
        verdict, tell(tr("{other} then has {win}."), {{"win", words_.win(*finding_.refutation)}}));
  }

  Language language_;
  const coach::Finding& finding_;
  Phrasebook words_;
  Side mover_;
};

}  // namespace

std::string describe(Language language, const coach::Finding& finding) {
  const FindingWriter writer(language, finding);
  return finding.better.empty() ? writer.without_answer() : writer.with_answer();
}

std::string describe(Language language, const coach::Retry& retry) {
  return FindingWriter(language, retry.finding).retry(retry.accepted);
}

std::string describe(Language language, const coach::PuzzleReply& reply) {
  const Phrasebook words(language, reply.finding.position.rules());
  switch (reply.state) {
    case coach::PuzzleState::kSolved: return words.say(tr("Solved!"));
    case coach::PuzzleState::kGoesOn:
      return words.say(tr_n("Right. {side} answers {move}; now win in {moves}.",
                            "Right. {side} answers {move}; now win in {moves}.", reply.moves_left),
                       {{"side", words.player(opponent(reply.finding.position.to_move()))},
                        {"move", move_name(reply.finding.position.rules(), reply.defence)},
                        {"moves", reply.moves_left}});
    default: return FindingWriter(language, reply.finding).without_answer();
  }
}

}  // namespace inarow::text

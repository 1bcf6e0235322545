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
        mover_(finding.position.to_move()) {}

  [[nodiscard]] std::string with_answer() const {
    switch (finding_.grade) {
      case coach::Grade::kLoses: return loss_and_remedy();
      case coach::Grade::kMissesWin: return missed_win();
      case coach::Grade::kSlips:
        return words_.then(tell({"{move} seems weaker than {what}.", "{move}看来不如{what}。"},
                                words_.move_and_effect(finding_.better_tactic, mover_)),
                           fall());
      default: return without_answer();
    }
  }

  [[nodiscard]] std::string without_answer() const {
    switch (finding_.grade) {
      case coach::Grade::kWins: return winning_move();
      case coach::Grade::kHolds: return sound_move();
      case coach::Grade::kSlips:
        return words_.then(tell({"{move} seems to give ground.", "{move}看来有些吃亏。"}), fall());
      case coach::Grade::kMissesWin: return words_.then(lost_win(), answer());
      case coach::Grade::kAlreadyLost: return hopeless_move();
      case coach::Grade::kLoses: return sentence(fatal_fault());
      case coach::Grade::kRefused: break;
    }
    return sentence(refusal());
  }

  [[nodiscard]] std::string retry(bool accepted) const {
    if (!accepted) return without_answer();
    const std::string right = tell({"Right.", "正确。"});
    if (!finding_.is_mistake()) return words_.then(right, without_answer());
    const std::string holds =
        tell(draws() ? Message{"{move} holds.", "{move}守得住。"}
                     : Message{"{move} seems to hold.", "{move}看来守得住。"});
    return words_.then(
        words_.then(right, holds),
        tell(finding_.best.verdict == engine::Verdict::kWin
                 ? Message{"There is also a move that wins.", "不过还有取胜的下法。"}
                 : Message{"Another move seems stronger.", "不过看来还有更好的下法。"}));
  }

 private:
  /// Below this win rate, "holds" would promise too much.
  static constexpr double kDifficult = 0.1;
  static constexpr double kWellAhead = 0.85;

  [[nodiscard]] bool draws() const { return finding_.played.verdict == engine::Verdict::kDraw; }

  [[nodiscard]] std::string tell(const Message& message, std::string_view what = {},
                                 std::string_view more = {}) const {
    return words_.say(message, {{"move", words_.point(finding_.move)},
                                {"side", words_.player(mover_)},
                                {"other", words_.player(opponent(mover_))},
                                {"before", percent(finding_.best.win_rate)},
                                {"after", percent(finding_.played.win_rate)},
                                {"what", what},
                                {"more", more}});
  }
  [[nodiscard]] std::string sentence(const std::string& clause) const {
    return tell({"{what}.", "{what}。"}, clause);
  }

  [[nodiscard]] std::string refusal() const {
    const RuleSet& rules = finding_.position.rules();
    if (finding_.refusal->refusal != Refusal::kForbidden) {
      return describe(language_, rules, *finding_.refusal, move_name(rules, finding_.move));
    }
    return tell(
        {"{move} is forbidden for {side}, as it makes {what}", "{move}是{side}的禁手：{what}"},
        words_.foul(finding_.refusal->foul, finding_.fouls));
  }

  /// A clause on what the move overlooked or allowed.
  [[nodiscard]] std::string fatal_fault() const {
    if (finding_.refusal) return refusal();
    if (finding_.ignored) {
      return tell({"{move} ignores {what}", "{move}漏防了{what}"},
                  words_.figure(*finding_.ignored));
    }
    if (!finding_.refutation) {
      return tell(finding_.proven
                      ? Message{"{move} loses to {what}", "{move}会输给{what}"}
                      : Message{"{move} seems to lose to {what}", "{move}看来会输给{what}"},
                  words_.move_and_effect(finding_.reply, opponent(mover_)));
    }
    const std::string win = words_.win(*finding_.refutation);
    const coach::Tactic& tactic = finding_.tactic;
    if (!tactic.blocks.empty()) {
      constexpr Message kWrongPoint{
          "{move} blocks {more} at the wrong point and allows {other} {what}",
          "{move}防{more}选错了点，{other}可以{what}"};
      constexpr Message kNotEnough{"{move} blocks {more} but allows {other} {what}",
                                   "{move}挡住了{more}，但{other}可以{what}"};
      const bool same = std::ranges::count(finding_.better_tactic.blocks, tactic.blocks[0]) > 0;
      return tell(same ? kWrongPoint : kNotEnough, win, words_.figure(tactic.blocks[0]));
    }
    if (!words_.blow(tactic).empty() && finding_.position.rules().k() > kMinLineLength) {
      return tell({"{move} makes {more} but allows {other} {what}",
                   "{move}虽然形成{more}，但{other}可以{what}"},
                  win, words_.figure(tactic.makes[0]));
    }
    return tell({"{move} allows {other} {what}", "{move}之后，{other}可以{what}"}, win);
  }

  [[nodiscard]] std::string loss_and_remedy() const {
    if (finding_.better.empty()) return without_answer();
    if (finding_.win) {
      return words_.then(
          without_answer(),
          tell({"Instead {side} had {what}.", "{side}本可以{what}。"}, words_.win(*finding_.win)));
    }
    const auto with = [&](const Message& remedy) {
      return tell(remedy, fatal_fault(), words_.any_of(finding_.position, finding_.better));
    };
    if (finding_.best.verdict == engine::Verdict::kWin) {
      return with({"{what}; {more} would have won.", "{what}；下在{more}本可获胜。"});
    }
    if (finding_.best.verdict == engine::Verdict::kDraw) {
      return with({"{what}; {more} would have drawn.", "{what}；下在{more}本可守和。"});
    }
    if (finding_.best.win_rate < kDifficult) {
      return with({"{what}; {more} seems the best chance in a difficult position.",
                   "{what}；局面本已困难，{more}看来是最顽强的下法。"});
    }
    return with({"{what}; {more} seems to hold.", "{what}；下在{more}看来守得住。"});
  }

  [[nodiscard]] std::string missed_win() const {
    if (finding_.better.empty()) return without_answer();
    const std::string win = finding_.win ? words_.win(*finding_.win)
                                         : tell({"a forced win with {what}", "下在{what}取胜"},
                                                words_.any_of(finding_.position, finding_.better));
    if (draws()) {
      return tell({"{move} only draws, and misses {what}.", "{move}只能下和，本可以{what}。"}, win);
    }
    return words_.then(
        tell({"{side} had {what}.", "{side}本可以{what}。"}, win),
        finding_.played.win_rate >= kWellAhead
            ? tell({"{move} seems to stay well ahead, but no forced win was found after it.",
                    "{move}看来仍有明显优势，但之后找不到必胜的下法。"})
            : lost_win());
  }

  [[nodiscard]] std::string lost_win() const {
    return tell(
        draws() ? Message{"{move} only draws.", "{move}只能下和。"}
                : Message{"No forced win was found after {move}.", "{move}之后找不到必胜的下法。"});
  }

  [[nodiscard]] std::string answer() const {
    if (finding_.line.empty() || finding_.reply.move == kPass) return {};
    return tell({"{other} answers {what}.", "{other}应以{what}。"},
                words_.move_and_effect(finding_.reply, opponent(mover_)));
  }

  [[nodiscard]] std::string fall() const {
    return words_.then(answer(), tell({"{side}'s chances fall from about {before} to {after}.",
                                       "{side}的胜率从约{before}降到{after}。"}));
  }

  [[nodiscard]] std::string winning_move() const {
    if (!finding_.win) return tell({"{move} wins by force.", "{move}必胜。"});
    if (finding_.win->method == coach::Method::kFive) {
      return tell({"{move} {what}.", "{move}{what}。"}, words_.effect(finding_.tactic, mover_));
    }
    return tell({"{move} wins: {side} has {what}.", "{move}必胜：{side}可以{what}。"},
                words_.win(*finding_.win));
  }

  [[nodiscard]] std::string sound_move() const {
    const std::string effect = words_.effect(finding_.tactic, mover_);
    const std::string worth =
        tell(draws() ? Message{"With best play the game is drawn.", "双方正确应对则为和棋。"}
                     : Message{"{side}'s chances are about {after}.", "{side}的胜率约为{after}。"});
    const std::string verdict =
        tell(finding_.played.win_rate < kDifficult
                 ? Message{"{move} seems about as good as any move", "{move}看来与其他下法相差不大"}
             : draws() ? Message{"{move} holds", "{move}可行"}
                       : Message{"{move} seems to hold", "{move}看来可行"});
    return words_.then(effect.empty()
                           ? sentence(verdict)
                           : tell({"{what}: it {more}.", "{what}：{more}。"}, verdict, effect),
                       worth);
  }

  [[nodiscard]] std::string hopeless_move() const {
    std::string verdict =
        tell(finding_.proven ? Message{"{move} loses, but so does every other move.",
                                       "{move}会输，但其他下法也都会输。"}
                             : Message{"The position seems lost, with {move} or any other move.",
                                       "局面看来已经输了，下{move}或别处都一样。"});
    if (!finding_.refutation) return verdict;
    return words_.then(verdict, tell({"{other} then has {what}.", "{other}随后可以{what}。"},
                                     words_.win(*finding_.refutation)));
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
    case coach::PuzzleState::kSolved: return words.say({"Solved!", "解出来了！"});
    case coach::PuzzleState::kGoesOn:
      return words.say({"Right. {side} answers {move}; now win in {moves}.",
                        "正确。{side}应以{move}，请再用{moves}步取胜。"},
                       {{"side", words.player(opponent(reply.finding.position.to_move()))},
                        {"move", move_name(reply.finding.position.rules(), reply.defence)},
                        {"moves", reply.moves_left}});
    default: return FindingWriter(language, reply.finding).without_answer();
  }
}

}  // namespace inarow::text

#include "base/utf8.hpp"
#include "text/analysis_text.hpp"
#include "text/phrasebook.hpp"
#include "text/study_text.hpp"
#include "text/system_text.hpp"

namespace inarow::text {
namespace {

std::string winning_idea(const Phrasebook& words, const coach::Plan& plan) {
  switch (plan.method) {
    case coach::Method::kFive:
      return words.say({"You can win with this move.", "这一手就能获胜。"});
    case coach::Method::kOneBlow:
      if (plan.first.trap) {
        return words.say({"You can win: look for a threat that Black is forbidden to block.",
                          "你能赢：找一手让黑方因禁手而无法防守的棋。"});
      }
      return words.say({"You can win: look for {blow}.", "你能赢：找一找哪里能形成{blow}。"},
                       {{"blow", words.blow(plan.first)}});
    case coach::Method::kFours:
      return words.say({"You can win by continuous {fours}: leave your opponent no free move.",
                        "你可以连续{fours}取胜：别给对方喘息的机会。"},
                       {{"fours", words.fours()}});
    case coach::Method::kFoursAndThrees:
      return words.say({"You have a forced win: keep making threats until two come at once.",
                        "你有必胜的下法：保持先手连续进攻，直到同时形成两个威胁。"});
    case coach::Method::kQuiet: break;
  }
  return words.say({"You have a forced win, but not every move of it is a direct threat.",
                    "你有必胜的下法，但其中有一手是做棋，而不是直接进攻。"});
}

std::string hint_idea(const Phrasebook& words, const coach::Hint& hint) {
  const auto tell = [&](const Message& message, std::string_view what = {}) {
    return words.say(message,
                     {{"other", words.player(opponent(hint.position.to_move()))}, {"what", what}});
  };
  switch (hint.aim) {
    case coach::Aim::kWin: return winning_idea(words, *hint.plan);
    case coach::Aim::kBlock:
      return tell({"{other} has {what}: find it and stop it.", "{other}已有{what}：找到它并挡住。"},
                  words.blow({.makes = {*hint.threat}}));
    case coach::Aim::kPrevent:
      if (hint.plan->method == coach::Method::kOneBlow) {
        return tell({"{other} is about to make {what}: get there first, or keep {other} busy.",
                     "{other}下一手就能形成{what}：抢先破坏，或者用先手牵制。"},
                    words.blow(hint.plan->first));
      }
      return tell({"{other} threatens a forced win: spoil it, or keep {other} busy.",
                   "{other}已有取胜的手段：设法破坏，或者用先手牵制。"});
    case coach::Aim::kResist:
      return tell({"{other} wins with best play: look for the longest defence.",
                   "{other}正确应对即可获胜：找最顽强的防守。"});
    case coach::Aim::kBuild: break;
  }
  if (!words.blow(hint.tactic).empty()) {
    return tell({"Take the initiative: look for a good place to make {what}.",
                 "争取主动：找一个形成{what}的好点。"},
                words.blow(hint.tactic));
  }
  if (hint.tactic.denies >= opponents::Shape::kOpenThree) {
    return tell(
        {"Look for the point that {other} would like to take.", "找一找{other}最想下的那个点。"});
  }
  return tell({"Build up: look for a point with room for several of your lines.",
               "先积蓄力量：找一个能向几个方向发展的点。"});
}

std::string hint_area(const Phrasebook& words, const coach::Hint& hint) {
  const Point bottom_left{hint.area_first.x, hint.area_last.y};
  const Point top_right{hint.area_last.x, hint.area_first.y};
  constexpr Message kRow{"Look along the row from {first} to {last}.",
                         "看看从{first}到{last}这一行。"};
  constexpr Message kBox{"Look in the box from {first} to {last}.",
                         "看看从{first}到{last}这一片。"};
  return words.say(bottom_left.y == top_right.y ? kRow : kBox,
                   {{"first", words.point(bottom_left)}, {"last", words.point(top_right)}});
}

std::string hint_move(const Phrasebook& words, const coach::Hint& hint) {
  const Side mover = hint.position.to_move();
  if (hint.aim == coach::Aim::kWin && hint.plan->method != coach::Method::kFive) {
    return words.say({"Play {move}: you have {win}.", "下{move}：你可以{win}。"},
                     {{"move", words.point(hint.move())}, {"win", words.win(*hint.plan)}});
  }
  std::string advice = words.say({"Play {move}.", "下{move}。"},
                                 {{"move", words.move_and_effect(hint.tactic, mover)}});
  if (hint.aim == coach::Aim::kPrevent) {
    return words.then(
        advice,
        words.say({"{other} was threatening {win}.", "否则{other}可以{win}。"},
                  {{"other", words.player(opponent(mover))}, {"win", words.win(*hint.plan)}}));
  }
  if (hint.aim == coach::Aim::kResist) {
    return words.then(advice,
                      words.say({"It seems to hold out longest.", "这看来是最顽强的下法。"}));
  }
  if (hint.aim != coach::Aim::kBuild) return advice;
  if (hint.standing.verdict == engine::Verdict::kWin) {
    return words.then(advice, words.say({"It wins by force.", "这一手必胜。"}));
  }
  constexpr Message kDraws{"It keeps the draw safe.", "这样至少可以守和。"};
  constexpr Message kChances{"It seems to give you the best chances, about {rate}.",
                             "这一手的胜率看来最高，约为{rate}。"};
  return words.then(advice,
                    words.say(hint.standing.verdict == engine::Verdict::kDraw ? kDraws : kChances,
                              {{"rate", percent(hint.standing.win_rate)}}));
}

}  // namespace

std::string describe(Language language, const coach::Hint& hint, coach::HintStep step) {
  const Phrasebook words(language, hint.position.rules());
  if (hint.move() == kPass) {
    return words.say(
        {"Every free point is forbidden, so you must pass.", "空点全是禁手，只能停一手。"});
  }
  if (step == coach::HintStep::kIdea) return hint_idea(words, hint);
  return step == coach::HintStep::kArea ? hint_area(words, hint) : hint_move(words, hint);
}

std::string puzzle_prompt(Language language, const coach::Puzzle& puzzle) {
  const Phrasebook words(language, puzzle.position.rules());
  return words.say({"{side} to move and win in {moves}.", "{side}先行，{moves}步取胜。"},
                   {{"side", words.player(puzzle.position.to_move())}, {"moves", puzzle.moves()}});
}

std::string describe(Language language, const coach::PuzzleTally& tally) {
  constexpr Message kSolved{"{solved} of {total} solved", "已解出 {solved} 题，共 {total} 题"};
  constexpr Message kSomeFailed{"{solved} of {total} solved, {failed} to try again",
                                "已解出 {solved} 题，共 {total} 题，{failed} 题待重做"};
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
      return tell({"cannot read the puzzle progress in {file}: {cause}",
                   "无法读取习题进度 {file}：{cause}"});
    case coach::BookError::Cause::kCannotWrite:
      return tell({"cannot save the puzzle progress in {file}: {cause}",
                   "无法保存习题进度 {file}：{cause}"});
    case coach::BookError::Cause::kNewerVersion:
      return tell({"{file} is from a newer inarow, so puzzle progress is not saved",
                   "{file} 来自更新版本的 inarow，习题进度不会保存"});
    case coach::BookError::Cause::kDamaged: break;
  }
  return tell({"{file}, line {line} is damaged; mend or remove it to save puzzle progress again",
               "{file} 第 {line} 行已损坏；修复或删除后才能继续保存习题进度"});
}

}  // namespace inarow::text

#include "text/play_text.hpp"

#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "rules/notation.hpp"
#include "text/analysis_text.hpp"
#include "text/level_text.hpp"
#include "text/rules_text.hpp"
#include "text/scoring_text.hpp"
#include "text/system_text.hpp"

namespace inarow::text {
namespace {

/// English verbs agree with "you" differently.
std::string about_seat(Language language, const play::Setup& setup, play::Seat seat,
                       const Message& about_you, const Message& about_another) {
  const bool is_you = !setup.two_players && seat == play::Seat::kOne;
  return say(language, is_you ? about_you : about_another,
             {{"who", seat_name(language, setup, seat)}});
}

std::string board_result_reason(Language language, const Position& position) {
  const Outcome& outcome = position.outcome();
  switch (outcome.ending) {
    case Ending::kLine:
      return say(language, {"{count} in a row, {from} to {to}", "{from} 至 {to} 连成 {count} 子"},
                 {{"count", outcome.line.size()},
                  {"from", move_name(position.rules(), outcome.line.front())},
                  {"to", move_name(position.rules(), outcome.line.back())}});
    case Ending::kFoul:
      return say(language, {"Black played a forbidden move: {foul}", "黑方下了禁手：{foul}"},
                 {{"foul", foul_name(language, outcome.foul)}});
    case Ending::kFullBoard: return say(language, {"The board is full", "棋盘已下满"});
    case Ending::kTwoPasses: return say(language, {"Both sides passed", "双方都停了一手"});
    case Ending::kOngoing: break;
  }
  return {};
}

std::string move_remark(Language language, const play::Setup& setup, const play::Acted& acted) {
  const auto tell = [&](const Message& message) {
    return say(language, message,
               {{"point", move_name(setup.rules, acted.action.move)}, {"k", setup.rules.k()}});
  };
  if (acted.action.move == kPass) {
    return tell({"Every free point is forbidden, so Black passes", "空点都是禁手，黑方停一手"});
  }
  if (acted.run == RunVerdict::kOverline) {
    return tell({"{point} makes more than {k} in a row, which does not count under this rule",
                 "{point} 形成超过 {k} 子的长连，按本规则不算获胜"});
  }
  if (acted.run == RunVerdict::kBlocked) {
    return tell({"{point} makes {k} in a row, but blocked at both ends it does not count",
                 "{point} 连成 {k} 子，但两端都被堵住，不算获胜"});
  }
  return idea_sentence(language, acted.idea);
}

}  // namespace

std::string seat_name(Language language, const play::Setup& setup, play::Seat seat) {
  if (setup.two_players) {
    return say(language, {"Player {number}", "玩家{number}"}, {{"number", index_of(seat) + 1}});
  }
  return say(language,
             setup.is_computer(seat) ? Message{"Computer", "电脑"} : Message{"You", "你"});
}

std::string seat_name(Language language, const play::GameView& view, play::Seat seat) {
  const std::string& name = view.names[index_of(seat)];
  return name.empty() ? seat_name(language, view.game.setup(), seat) : printable(name);
}

std::string level_title(Language language, const RuleSet& rules, int level) {
  return say(language, {"level {level} ({name})", "{level} 级（{name}）"},
             {{"level", level}, {"name", level_name(language, rules, level)}});
}

std::string opponent_title(Language language, const play::Setup& setup) {
  return setup.two_players ? say(language, {"two players", "双人对弈"})
                           : level_title(language, setup.rules, setup.level);
}

std::string rule_summary(Language language, const RuleSet& rules) {
  const auto tell = [&](const Message& message) {
    return say(language, message, {{"k", rules.k()}});
  };
  if (rules.is_tictactoe()) return tell({"{k} in a row wins", "连成 {k} 子获胜"});
  switch (rules.rule()) {
    case Rule::kFreestyle: return tell({"{k} or more in a row wins", "连成 {k} 子或以上获胜"});
    case Rule::kStandard: return tell({"Exactly {k} in a row wins", "恰好连成 {k} 子获胜"});
    case Rule::kRenju:
      return tell({"{k} in a row wins; Black has forbidden points", "{k} 子获胜，黑方有禁手"});
    case Rule::kCaro:
      return tell({"{k} in a row wins unless shut in at both ends", "{k} 子获胜，两端被堵不算"});
    case Rule::kCaroExact:
      return tell({"Exactly {k} wins unless shut in at both ends", "恰好 {k} 子，两端被堵不算"});
  }
  return {};
}

std::string clock_text(const play::Setup& setup, Milliseconds time) {
  using std::chrono::seconds;
  const auto whole =
      (setup.clock ? std::chrono::ceil<seconds>(time) : std::chrono::floor<seconds>(time)).count();
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

std::string turn_text(Language language, const play::Game& game) {
  if (game.setup().is_computer(game.to_act())) {
    return say(language, {"Computer is thinking", "电脑正在思考"});
  }
  return about_seat(language, game.setup(), game.to_act(), {"Your move", "轮到你了"},
                    {"{who} to move", "轮到{who}"});
}

std::string stage_text(Language language, const play::Game& game) {
  const auto tell = [&](const Message& message) {
    return say(language, message, {{"number", game.position().stone_count() + 1}});
  };
  switch (game.stage()) {
    case play::Stage::kPlaceThree:
      return tell(
          {"Swap2: place stone {number} of 3 (Black, White, Black); the other player picks a "
           "colour",
           "Swap2：摆第 {number} 子（共 3 子：黑、白、黑），然后由对方选择颜色"});
    case play::Stage::kFirstChoice:
      return tell({"Swap2: pick a colour (White moves next), or add two stones and pass the choice",
                   "Swap2：选择颜色（下一手白方走），或再摆两子，让对方选择"});
    case play::Stage::kPlaceTwo:
      return tell(
          {"Swap2: place stone {number} of 5 (White, then Black); the other player picks a colour",
           "Swap2：摆第 {number} 子（共 5 子，先白后黑），然后由对方选择颜色"});
    case play::Stage::kSecondChoice:
      return tell({"Swap2: pick a colour (White moves next)", "Swap2：选择颜色（下一手白方走）"});
    case play::Stage::kPlay: break;
  }
  return {};
}

std::string choice_name(Language language, play::ActionKind choice) {
  if (choice == play::ActionKind::kAddTwo) return say(language, {"add two stones", "再摆两子"});
  return say(language, choice == play::ActionKind::kTakeBlack ? Message{"take Black", "执黑"}
                                                              : Message{"take White", "执白"});
}

std::string result_headline(Language language, const play::Game& game) {
  const auto winner = game.finish()->winner;
  if (!winner) return say(language, {"Draw", "平局"});
  return about_seat(language, game.setup(), *winner, {"You win", "玩家赢"},
                    {"{who} wins", "{who}赢"});
}

std::string result_reason(Language language, const play::Game& game) {
  const play::Finish finish = *game.finish();
  if (finish.cause == play::Cause::kBoard) return board_result_reason(language, game.position());
  constexpr Message kResigned{"{who} resigned", "{who}认输了"};
  constexpr Message kOutOfTime{"{who} ran out of time", "{who}超时了"};
  return say(language, finish.cause == play::Cause::kTime ? kOutOfTime : kResigned,
             {{"who", seat_name(language, game.setup(), other(*finish.winner))}});
}

std::string recorded_result(Language language, const RuleSet& rules, std::string_view value) {
  const std::string code = ascii_lower(trim(value));
  if (code == "0" || code == "draw") return say(language, {"Draw", "平局"});
  if (code == "?" || code == "void") return say(language, {"No result", "没有结果"});
  if (!code.starts_with("b+") && !code.starts_with("w+")) return printable(value);
  const auto tell = [&](const Message& message) {
    return say(
        language, message,
        {{"who", player_name(language, rules, code[0] == 'b' ? Side::kBlack : Side::kWhite)}});
  };
  switch (code.size() > 2 ? code[2] : ' ') {
    case 'r': return tell({"{who} wins by resignation", "{who}胜（对方认输）"});
    case 't': return tell({"{who} wins on time", "{who}胜（对方超时）"});
    case 'f': return tell({"{who} wins by forfeit", "{who}胜（对方犯规）"});
    default: return tell({"{who} wins", "{who}赢"});
  }
}

std::string suggestion_text(Language language, const play::Setup& setup, int level) {
  constexpr Message kHarder{"You are on a good run: ready for {level}?",
                            "你连胜了几局，要不要试试 {level}？"};
  constexpr Message kEasier{"A tough run: how about {level}?",
                            "连着几局都不顺，要不要换成 {level}？"};
  return say(language, level > setup.level ? kHarder : kEasier,
             {{"level", level_title(language, setup.rules, level)}});
}

std::string describe(Language language, const play::Setup& setup, const play::Acted& acted) {
  const auto tell = [&](const Message& about_you, const Message& about_another) {
    return about_seat(language, setup, acted.action.by, about_you, about_another);
  };
  switch (acted.action.kind) {
    case play::ActionKind::kMove: return move_remark(language, setup, acted);
    case play::ActionKind::kTakeBlack:
      return tell({"You take Black", "你选择执黑"}, {"{who} takes Black", "{who}选择执黑"});
    case play::ActionKind::kTakeWhite:
      return tell({"You take White", "你选择执白"}, {"{who} takes White", "{who}选择执白"});
    case play::ActionKind::kAddTwo:
      return tell({"You add two stones", "你选择再摆两子"},
                  {"{who} adds two stones", "{who}选择再摆两子"});
    case play::ActionKind::kResign:
    case play::ActionKind::kRunOutOfTime: break;
  }
  return {};
}

std::string describe(Language language, const play::NotSaved& warning) {
  return say(
      language,
      {"Warning: cannot save ({cause}), but the game goes on: {path}",
       "警告：无法保存（{cause}），对局照常进行：{path}"},
      {{"cause", describe(language, warning.error)}, {"path", printable(warning.path.string())}});
}

std::string cannot_save(Language language, const play::NotSaved& fault) {
  return say(
      language, {"Cannot save ({cause}): {path}", "无法保存（{cause}）：{path}"},
      {{"cause", describe(language, fault.error)}, {"path", printable(fault.path.string())}});
}

std::string lost_game(Language language, const play::Game& game, const play::NotSaved& fault) {
  return say(language,
             {"a game of {game} could not be saved ({cause}); its moves are {moves}",
              "一局{game}未能保存（{cause}），着法为 {moves}"},
             {{"game", game_title(language, game.rules())},
              {"cause", describe(language, fault.error)},
              {"moves", move_names(game.rules(), game.position().moves(), "")}});
}

std::string describe(Language language, const RuleSet& rules, const play::CommandError& error,
                     std::string_view point) {
  using enum play::CommandErrorKind;
  switch (error.kind) {
    case kIllegalMove: return describe(language, rules, error.move, point);
    case kGameOver: return say(language, {"The game is over", "对局已结束"});
    case kComputersTurn: return say(language, {"It is the computer's turn", "现在轮到电脑"});
    case kChoiceDue: return say(language, {"A colour must be picked first", "请先选择颜色"});
    case kNoChoiceDue: return say(language, {"There is nothing to choose now", "现在无需选择"});
    case kNothingToUndo: return say(language, {"There is nothing to undo", "没有可以悔的棋"});
    case kNothingToRedo: return say(language, {"There is nothing to redo", "没有可以重做的棋"});
    case kNotThinking: return say(language, {"The computer is not thinking", "电脑没有在思考"});
    case kNoHintInOpening:
      return say(language, {"Hints begin once the colours are settled", "选定颜色后才有提示"});
    case kReplaying: return say(language, {"This is a replay", "正在回放对局"});
    case kBusy: return say(language, {"The coach is still thinking", "教练还在思考"});
    case kNoSuchLesson:
      return say(language,
                 {"Choose one of the review's mistakes first", "请先选择复盘中的一处失误"});
    case kNoLine: return say(language, {"There is no such line to show", "没有可以演示的变化"});
    case kNoSuchStep:
      return say(language, {"There are no more moves that way", "这个方向没有更多着法了"});
    case kPuzzleOver: return say(language, {"This puzzle is over", "这道题已经结束"});
    case kPuzzleOpen: return say(language, {"Try the puzzle first", "请先试着解这道题"});
    case kNotNow:
    case kAlreadySo: break;
  }
  return say(language, {"That cannot be done now", "现在不能这样做"});
}

}  // namespace inarow::text

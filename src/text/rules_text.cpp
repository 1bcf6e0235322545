#include "text/rules_text.hpp"

namespace inarow::text {

std::string side_name(Language language, Side side) {
  return say(language, side == Side::kBlack ? Message{"Black", "黑方"} : Message{"White", "白方"});
}

std::string rule_name(Language language, Rule rule) {
  switch (rule) {
    case Rule::kFreestyle: return say(language, {"Gomoku", "五子棋"});
    case Rule::kStandard: return say(language, {"Standard gomoku", "标准五子棋"});
    case Rule::kRenju: return say(language, {"Renju", "连珠"});
    case Rule::kCaro: return say(language, {"Caro", "越南五子棋"});
    case Rule::kCaroExact: return say(language, {"Exact caro", "越南五子棋（长连不胜）"});
  }
  return {};
}

std::string game_title(Language language, const RuleSet& rules) {
  if (rules.is_tictactoe()) return say(language, {"Tic-tac-toe", "井字棋"});
  constexpr Message kUsual{"{rule} {width}x{height}", "{rule} {width}x{height}"};
  constexpr Message kOther{"{rule} {width}x{height}, {k} in a row",
                           "{rule} {width}x{height}，{k} 子连线"};
  return say(language, rules.k() == 5 ? kUsual : kOther,
             {{"rule", rule_name(language, rules.rule())},
              {"width", rules.width()},
              {"height", rules.height()},
              {"k", rules.k()}});
}

std::string foul_name(Language language, Foul foul) {
  switch (foul) {
    case Foul::kOverline: return say(language, {"overline", "长连"});
    case Foul::kDoubleFour: return say(language, {"double four", "四四"});
    case Foul::kDoubleThree: return say(language, {"double three", "三三"});
    case Foul::kNone: break;
  }
  return {};
}

std::string describe(Language language, const RuleSet& rules, const MoveError& error,
                     std::string_view point) {
  const auto tell = [&](const Message& message) {
    return say(language, message,
               {{"point", point},
                {"width", rules.width()},
                {"height", rules.height()},
                {"foul", foul_name(language, error.foul)}});
  };
  switch (error.refusal) {
    case Refusal::kGameOver:
      return tell({"{point} comes after the end of the game", "对局已结束，不能再下 {point}"});
    case Refusal::kOffBoard:
      return tell(
          {"{point} is off the {width}x{height} board", "{point} 超出了 {width}x{height} 的棋盘"});
    case Refusal::kOccupied: return tell({"{point} is already taken", "{point} 已被占用"});
    case Refusal::kForbidden:
      return tell({"{point} is forbidden for Black: {foul}", "{point} 是黑方的禁手：{foul}"});
  }
  return {};
}

std::string describe(Language language, RuleSetError error, int width, int height, int k) {
  constexpr Message kSize{"a board is from 3x3 to 26x26, not {width}x{height}",
                          "棋盘大小须在 3x3 到 26x26 之间，不能是 {width}x{height}"};
  constexpr Message kLength{
      "the line length on {width}x{height} is from 3 to {longest}, not {k}",
      "{width}x{height} 棋盘上的连线长度须在 3 到 {longest} 之间，不能是 {k}"};
  return say(
      language, error == RuleSetError::kBoardSize ? kSize : kLength,
      {{"width", width}, {"height", height}, {"k", k}, {"longest", std::max(width, height)}});
}

}  // namespace inarow::text

#include "text/rules_text.hpp"

namespace inarow::text {

std::string side_name(Language language, Side side) {
  return say(language, side == Side::kBlack ? tr("player", "Black") : tr("player", "White"));
}

std::string rule_name(Language language, Rule rule) {
  switch (rule) {
    case Rule::kFreestyle: return say(language, tr("Gomoku"));
    case Rule::kStandard: return say(language, tr("Standard gomoku"));
    case Rule::kRenju: return say(language, tr("Renju"));
    case Rule::kCaro: return say(language, tr("Caro"));
    case Rule::kCaroExact: return say(language, tr("Exact caro"));
  }
  return {};
}

std::string game_title(Language language, const RuleSet& rules) {
  if (rules.is_tictactoe()) return say(language, tr("Tic-tac-toe"));
  constexpr Message kUsual = tr("{rule} {width}x{height}");
  constexpr Message kOther = tr("{rule} {width}x{height}, {k} in a row");
  return say(language, rules.k() == 5 ? kUsual : kOther,
             {{"rule", rule_name(language, rules.rule())},
              {"width", rules.width()},
              {"height", rules.height()},
              {"k", rules.k()}});
}

std::string foul_name(Language language, Foul foul) {
  switch (foul) {
    case Foul::kOverline: return say(language, tr("foul", "overline"));
    case Foul::kDoubleFour: return say(language, tr("foul", "double four"));
    case Foul::kDoubleThree: return say(language, tr("foul", "double three"));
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
    case Refusal::kGameOver: return tell(tr("{point} comes after the end of the game"));
    case Refusal::kOffBoard: return tell(tr("{point} is off the {width}x{height} board"));
    case Refusal::kOccupied: return tell(tr("{point} is already taken"));
    case Refusal::kForbidden: return tell(tr("{point} is forbidden for Black: {foul}"));
  }
  return {};
}

std::string describe(Language language, RuleSetError error, int width, int height, int k) {
  constexpr Message kSize = tr("a board is from 3x3 to 26x26, not {width}x{height}");
  constexpr Message kLength =
      tr("the line length on {width}x{height} is from 3 to {longest}, not {k}");
  return say(
      language, error == RuleSetError::kBoardSize ? kSize : kLength,
      {{"width", width}, {"height", height}, {"k", k}, {"longest", std::max(width, height)}});
}

}  // namespace inarow::text

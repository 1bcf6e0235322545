#pragma once

#include <string>

#include "rules/position.hpp"
#include "text/message.hpp"

namespace inarow::text {

[[nodiscard]] std::string side_name(Language language, Side side);
[[nodiscard]] std::string rule_name(Language language, Rule rule);
/// "Tic-tac-toe", "Renju 15x15" or "Gomoku 7x6, 4 in a row".
[[nodiscard]] std::string game_title(Language language, const RuleSet& rules);
[[nodiscard]] std::string foul_name(Language language, Foul foul);
/// Why `point`, spelt as the user knows it, cannot be played. Without a full stop.
[[nodiscard]] std::string describe(Language language, const RuleSet& rules, const MoveError& error,
                                   std::string_view point);
/// Why these numbers make no game. Without a full stop.
[[nodiscard]] std::string describe(Language language, RuleSetError error, int width, int height,
                                   int k);

}  // namespace inarow::text

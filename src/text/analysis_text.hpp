#pragma once

#include <span>
#include <string>

#include "engine/analysis.hpp"
#include "rules/position.hpp"
#include "text/message.hpp"

namespace inarow::text {

/// "Black" or "White", and in tic-tac-toe "X" or "O".
[[nodiscard]] std::string player_name(Language language, const RuleSet& rules, Side side);
/// "62%". Only a forced result is shown as 0% or 100%.
[[nodiscard]] std::string percent(double win_rate);
/// "62%", "win in 4", "loss in 3" or "draw", for the side that plays the line's first move.
[[nodiscard]] std::string line_worth(Language language, const engine::Line& line);
/// One sentence: "Black to move wins by force.", or how a finished game ended.
[[nodiscard]] std::string describe(Language language, const Position& position,
                                   engine::Verdict verdict);
/// The verdict, a row for each line, and the search's cost. Each row ends with a line feed.
[[nodiscard]] std::string analysis_table(Language language, const Position& position,
                                         const engine::Analysis& analysis);
/// "Opening: D4 Kagetsu. By tradition, Black wins." and a line feed; empty if it has no name. The
/// verdict is given in renju alone.
[[nodiscard]] std::string opening_line(Language language, const Position& position);
/// "1.h8 2.i9 3.j10", as the board numbers the stones of a line.
[[nodiscard]] std::string numbered_moves(const RuleSet& rules, std::span<const Move> moves);
/// "1,204,331 nodes in 0.52 s".
[[nodiscard]] std::string search_cost(Language language, std::uint64_t nodes, double seconds);

}  // namespace inarow::text

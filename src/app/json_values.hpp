#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "coach/puzzle.hpp"
#include "engine/analysis.hpp"
#include "rules/position.hpp"

// How --json spells what several commands report.
namespace inarow::app {

/// `win`, `loss`, `draw` or `unknown`.
[[nodiscard]] std::string_view json_outcome(engine::Verdict verdict);
/// `black` or `white`.
[[nodiscard]] std::string_view json_side(Side side);
[[nodiscard]] std::vector<std::string> json_moves(const RuleSet& rules,
                                                  std::span<const Move> moves);
/// To four decimals.
[[nodiscard]] double json_number(double value);
/// Its position, its task and its solution.
[[nodiscard]] nlohmann::ordered_json json_puzzle(const coach::Puzzle& puzzle);

}  // namespace inarow::app

#pragma once

#include <cstdint>
#include <vector>

#include "rules/position.hpp"

// The positions that a bot is asked about. Each has its moves, in a legal order.
namespace inarow::check {

/// No line, and `free` points left. Both sides must be odd, or the width a multiple of four.
[[nodiscard]] Position nearly_full(const RuleSet& rules, int free, std::uint64_t seed = 0);

// The rest need five in a row on at least 15x15.

/// Three stones around h8.
[[nodiscard]] Position early_game(const RuleSet& rules);

struct OnlyMove {
  Position position;
  Point move;
};
/// One in each direction. The opponent threatens five.
[[nodiscard]] std::vector<OnlyMove> blocks(const RuleSet& rules);
/// One in each direction. Both sides threaten five.
[[nodiscard]] std::vector<OnlyMove> wins(const RuleSet& rules);

/// Renju on 15x15, where Black's most tempting points are forbidden.
[[nodiscard]] std::vector<Position> renju_traps();

}  // namespace inarow::check

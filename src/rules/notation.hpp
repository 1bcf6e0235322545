#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "rules/rule_set.hpp"

namespace inarow {

/// `h8`, with a1 at the bottom left and the letter i included; `--` for a pass.
[[nodiscard]] std::string move_name(const RuleSet& rules, Move move);
[[nodiscard]] std::string move_names(const RuleSet& rules, std::span<const Move> moves,
                                     std::string_view separator = " ");

/// Removes a move name, in either case, from the front of `text`, if one is there.
/// The point may lie off the board, so that the caller can say so.
[[nodiscard]] std::optional<Move> take_move_name(const RuleSet& rules, std::string_view& text);

struct BoardSize {
  int width;
  int height;
};
/// `15` or `15x19`, not checked against any limit.
[[nodiscard]] std::optional<BoardSize> parse_board_size(std::string_view text);

}  // namespace inarow

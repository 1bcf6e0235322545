#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "records/rule_choice.hpp"

namespace inarow::records {

/// What a web address itself says about a game. Nothing is ever fetched.
struct Link {
  /// As pasted moves; empty if the address holds none.
  std::string moves;
  StatedRules stated;
  /// Has a field for moves, which is empty for the empty board.
  bool names_moves = false;
  /// The first field whose value makes no sense, such as `size=big`.
  std::string bad_field;

  [[nodiscard]] bool holds_game() const { return names_moves || !moves.empty() || stated.rule; }
};

/// Whether `word` is a web address, with or without its scheme.
[[nodiscard]] bool is_link(std::string_view word);
/// Reads the first address in an ASCII-folded line, if there is one.
[[nodiscard]] std::optional<Link> find_link(std::string_view line);
/// Reads a text that is nothing but the end of an address, from its `#` on.
[[nodiscard]] std::optional<Link> read_bare_fragment(std::string_view text);

/// What follows the page's address in a link to these moves: `#h8i9j10` in gomoku on 15x15, else
/// such as `#moves=h8i9j10&game=renju&size=19`.
[[nodiscard]] std::string link_fragment(const RuleSet& rules, std::span<const Move> moves);
/// Set-up stones become moves and passes. Empty if no legal order is found for them.
[[nodiscard]] std::optional<std::string> link_fragment(const Position& position);

}  // namespace inarow::records

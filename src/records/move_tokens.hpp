#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "rules/rule_set.hpp"

namespace inarow::records {

/// A piece of a line of pasted moves.
struct MoveToken {
  enum class Kind {
    /// Such as `h8`.
    kPoint,
    kPass,
    kMoveNumber,
    /// Such as `white` or `B:`: a Swap2 choice or a label, never a stone.
    kColour,
    /// Such as `1-0`.
    kResult,
    /// Anything else.
    kWord,
  };

  Kind kind;
  std::string_view text;
  /// With a kColour that says whose the next move is. A bare `black` or `white` does not.
  std::optional<Side> label;

  [[nodiscard]] bool is_point() const { return kind == Kind::kPoint; }
  [[nodiscard]] bool is_move() const { return kind == Kind::kPoint || kind == Kind::kPass; }
};

/// Splits an ASCII-folded line. A word yields moves only if all of it is moves, so the `e1` in
/// `game1` is none. A label before the moves, as in `Moves: h8`, is dropped.
[[nodiscard]] std::vector<MoveToken> tokenize_moves(std::string_view line);

/// Whether a word that is not all moves begins with some, as `h8i9jj10` does.
[[nodiscard]] bool is_damaged_run(std::string_view word);

/// Removes lists of points in braces, such as `{F6G7}{}`, from the end of `line`.
[[nodiscard]] std::vector<std::vector<MoveToken>> take_stone_lists(std::string_view& line);

/// The line with each pair such as `7,7` replaced by the name of the point that far from the top
/// left. Fails with the part that is no point of the board.
[[nodiscard]] Result<std::string, std::string> name_number_pairs(std::string_view quoted,
                                                                 const RuleSet& rules);

}  // namespace inarow::records

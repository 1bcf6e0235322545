#pragma once

#include <string_view>
#include <vector>

namespace inarow::records {

/// A piece of a line of pasted moves.
struct MoveToken {
  enum class Kind {
    /// Such as `h8`.
    kPoint,
    kPass,
    kMoveNumber,
    /// `black` or `white`: a Swap2 choice or a label, never a stone.
    kColour,
    /// Such as `1-0`.
    kResult,
    /// Anything else.
    kWord,
  };

  Kind kind;
  std::string_view text;

  [[nodiscard]] bool is_move() const { return kind == Kind::kPoint || kind == Kind::kPass; }
};

/// Splits an ASCII-folded line. A word yields moves only if all of it is moves, so the `e1` in
/// `game1` is none. A label before the moves, as in `Moves: h8`, and a PlayOK link are dropped.
[[nodiscard]] std::vector<MoveToken> tokenize_moves(std::string_view line);

}  // namespace inarow::records

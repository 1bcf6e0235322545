#pragma once

#include <array>
#include <span>
#include <string_view>

#include "rules/position.hpp"

namespace inarow {

/// What players have long said of an opening in renju with two fifth moves on offer. Not a proof.
enum class Tradition {
  kBlackWins,
  kBlackBetter,
  kBlackSlightlyBetter,
  kEven,
  kWhiteSlightlyBetter,
  kWhiteWins
};

/// One of the 26 ways to lay three stones: the centre, a point in its 3x3 and a point in its 5x5.
struct NamedOpening {
  /// `D1` to `D13` (direct) and `I1` to `I13` (indirect).
  std::string_view code;
  /// Steps from the centre, in the orientation that books print.
  Point second;
  Point third;
  Tradition tradition;

  /// White's stone is beside the centre, not diagonal to it.
  [[nodiscard]] constexpr bool is_direct() const { return second.x == 0; }
  [[nodiscard]] constexpr std::array<Move, 3> moves(const RuleSet& rules) const {
    return {rules.centre(), rules.centre() + second, rules.centre() + third};
  }
};

/// D1 to D13, then I1 to I13. The pointers below point into this.
[[nodiscard]] std::span<const NamedOpening, 26> named_openings();
/// By its code, as `D4`, `d4` or `4D`; null if there is none.
[[nodiscard]] const NamedOpening* opening_coded(std::string_view code);

/// Five in a row, on a board that has a centre with a 5x5 around it.
[[nodiscard]] bool has_named_openings(const RuleSet& rules);
/// The opening that a game from the empty board began with, in any orientation; null if none.
[[nodiscard]] const NamedOpening* named_opening(const RuleSet& rules, std::span<const Move> moves);
/// The same, where some or all of the first three stones may have been set up.
[[nodiscard]] const NamedOpening* named_opening(const Position& position);

}  // namespace inarow

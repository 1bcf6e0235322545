#pragma once

#include <cstdint>
#include <vector>

#include "rules/rule_set.hpp"

namespace inarow::engine::five {

/// What a stone on an empty point would make along one line. Each kind is one stone short of the
/// next: a three can become a four, and an open three an open four. "Wide" ones can do so in more
/// ways.
enum class Pattern : std::uint8_t {
  kDead,
  kOne,
  kOpenOne,
  kWideOne,
  kTwo,
  kOpenTwo,
  kWideTwo,
  kWidestTwo,
  kThree,
  kWideThree,
  kOpenThree,
  kWideOpenThree,
  /// Threatens five, and one stone stops it.
  kFour,
  /// Threatens five, and no one stone stops it.
  kOpenFour,
  /// An overline or two fours in this one line, for Black in renju.
  kFoul,
  kFive,
};
inline constexpr int kPatternCount = 16;

[[nodiscard]] constexpr bool is_open_three(Pattern pattern) {
  return pattern == Pattern::kOpenThree || pattern == Pattern::kWideOpenThree;
}

/// Both sides' patterns for every window of cells around a point, derived from the rule.
///
/// A window's key is a sum: `empty_key` for the room on each side, plus `stone_key` for each stone.
/// So a move updates a key with one addition.
class LineTable {
 public:
  static constexpr int kMaxReach = 5;
  /// How many keys freestyle has. Its windows reach four cells each way.
  static constexpr int kShortKeyCount = 121 * 121;

  /// Built on first use, and shared.
  [[nodiscard]] static const LineTable& of(Rule rule);

  /// How many cells on each side matter: five where the cell beyond a five does, else four.
  [[nodiscard]] int reach() const { return reach_; }
  /// For a point with this many cells of the board before and after it.
  [[nodiscard]] int empty_key(int room_before, int room_after) const;
  /// For a stone `offset` steps from the point, from -reach() to reach().
  [[nodiscard]] int stone_key(int offset, Side side) const {
    return place_values_[offset + kMaxReach] * (index_of(side) + 1);
  }

  /// By key: Black's pattern in the low four bits and White's in the high four.
  [[nodiscard]] const std::vector<std::uint8_t>& both() const { return patterns_; }
  [[nodiscard]] Pattern pattern(int key, Side side) const {
    return static_cast<Pattern>((patterns_[key] >> (4 * index_of(side))) & 15);
  }

 private:
  struct Half;

  explicit LineTable(Rule rule);
  [[nodiscard]] Pattern classify(const RuleSet& rules, Side side, int key, const Half& before,
                                 const Half& after) const;

  int reach_;
  int half_count_;
  std::array<int, 2 * kMaxReach + 1> place_values_{};
  std::vector<std::uint8_t> patterns_;
};

}  // namespace inarow::engine::five

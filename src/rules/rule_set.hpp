#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "rules/point.hpp"

namespace inarow {

inline constexpr int kMinBoardSize = 3;
inline constexpr int kMaxBoardSize = 26;
inline constexpr int kMaxPoints = kMaxBoardSize * kMaxBoardSize;
inline constexpr int kMinLineLength = 3;

/// What counts as a win; see docs/rules.md. kCaroExact is caro in which an overline does not win.
enum class Rule : std::uint8_t { kFreestyle, kStandard, kRenju, kCaro, kCaroExact };
inline constexpr std::array kRules{Rule::kFreestyle, Rule::kStandard, Rule::kRenju, Rule::kCaro,
                                   Rule::kCaroExact};

enum class RuleSetError { kBoardSize, kLineLength };

/// What an unbroken run of one side's stones is worth.
enum class RunVerdict { kTooShort, kWins, kOverline, kBlocked };

/// A rule, a board and a line length that fit together. The default is freestyle gomoku on 15x15.
class RuleSet {
 public:
  constexpr RuleSet() = default;
  [[nodiscard]] static Result<RuleSet, RuleSetError> make(Rule rule, int width, int height, int k);
  /// Five in a row on 15x15.
  [[nodiscard]] static constexpr RuleSet usual(Rule rule) { return {rule, 15, 15, 5}; }
  [[nodiscard]] static constexpr RuleSet tictactoe() { return {Rule::kFreestyle, 3, 3, 3}; }

  [[nodiscard]] constexpr Rule rule() const { return rule_; }
  [[nodiscard]] constexpr int width() const { return width_; }
  [[nodiscard]] constexpr int height() const { return height_; }
  [[nodiscard]] constexpr int k() const { return k_; }
  [[nodiscard]] constexpr int area() const { return width_ * height_; }
  [[nodiscard]] constexpr Point centre() const { return {width_ / 2, height_ / 2}; }
  [[nodiscard]] constexpr bool is_tictactoe() const { return *this == tictactoe(); }
  [[nodiscard]] constexpr bool contains(Point point) const {
    return point.x >= 0 && point.x < width_ && point.y >= 0 && point.y < height_;
  }
  /// From 0 to area() - 1, row by row.
  [[nodiscard]] constexpr int index_of(Point point) const { return point.y * width_ + point.x; }
  /// Every point, in the order of index_of.
  [[nodiscard]] std::vector<Point> points() const;

  [[nodiscard]] constexpr bool has_fouls(Side side) const {
    return rule_ == Rule::kRenju && side == Side::kBlack;
  }
  [[nodiscard]] constexpr bool overline_wins(Side side) const {
    return rule_ != Rule::kStandard && rule_ != Rule::kCaroExact && !has_fouls(side);
  }
  [[nodiscard]] constexpr bool ends_can_block() const {
    return rule_ == Rule::kCaro || rule_ == Rule::kCaroExact;
  }

  /// The one definition of winning: a maximal run of `length` stones, and what lies at its ends.
  [[nodiscard]] constexpr RunVerdict judge_run(Side side, int length, Cell before,
                                               Cell after) const {
    if (length < k_) return RunVerdict::kTooShort;
    if (length > k_) return overline_wins(side) ? RunVerdict::kWins : RunVerdict::kOverline;
    const Cell enemy = stone_of(opponent(side));
    const bool blocked = ends_can_block() && before == enemy && after == enemy;
    return blocked ? RunVerdict::kBlocked : RunVerdict::kWins;
  }

  constexpr bool operator==(const RuleSet&) const = default;

 private:
  constexpr RuleSet(Rule rule, int width, int height, int k)
      : rule_(rule), width_(width), height_(height), k_(k) {}

  Rule rule_ = Rule::kFreestyle;
  int width_ = 15;
  int height_ = 15;
  int k_ = 5;
};

/// The names that `--game` takes: tictactoe, gomoku, standard, renju, caro and caro-exact.
[[nodiscard]] std::optional<RuleSet> game_named(std::string_view name);
[[nodiscard]] std::string_view game_name(const RuleSet& rules);

/// The number by which the Gomocup protocol and SGF's RU property name a rule: 0, 1, 4, 8 or 9.
[[nodiscard]] int rule_number(Rule rule);
[[nodiscard]] std::optional<Rule> rule_numbered(int number);

}  // namespace inarow

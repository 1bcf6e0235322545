#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/clock.hpp"
#include "opponents/opponent.hpp"
#include "rules/rule_set.hpp"

namespace inarow::play {

/// Who sits at the board, whatever colour they hold. Against the computer, the person is kOne.
enum class Seat : std::uint8_t { kOne, kTwo };
inline constexpr std::array kSeats{Seat::kOne, Seat::kTwo};

[[nodiscard]] constexpr int index_of(Seat seat) { return static_cast<int>(seat); }
[[nodiscard]] constexpr Seat other(Seat seat) { return static_cast<Seat>(index_of(seat) ^ 1); }

enum class Opening { kFree, kSwap2 };

/// Each player has `main` for the game and gains `increment` with every move.
struct TimeControl {
  Milliseconds main{};
  Milliseconds increment{};

  bool operator==(const TimeControl&) const = default;
};

/// All that is settled before the first move.
struct Setup {
  RuleSet rules;
  bool two_players = false;
  /// Within the range that `rules` has.
  int level = opponents::default_level(rules);
  /// Who holds Black, or under Swap2 places the first three stones.
  Seat opener = Seat::kOne;
  /// kSwap2 only if swap2_fits(rules).
  Opening opening = Opening::kFree;
  std::optional<TimeControl> clock;

  [[nodiscard]] bool is_computer(Seat seat) const { return !two_players && seat == Seat::kTwo; }
  /// Changes the game, keeping the level and the opening where they still make sense.
  void change_rules(const RuleSet& changed);

  bool operator==(const Setup&) const = default;
};

/// Whether five stones can be placed without ending the game or making a forbidden shape.
[[nodiscard]] constexpr bool swap2_fits(const RuleSet& rules) {
  return rules.k() >= 5 && rules.area() >= 25;
}

/// `free` or `swap2`.
[[nodiscard]] std::optional<Opening> opening_named(std::string_view name);
[[nodiscard]] std::string_view opening_name(Opening opening);

/// `MINUTES` or `MINUTES+SECONDS`, such as `5+3` or `0.5`; at most a day of each.
[[nodiscard]] std::optional<TimeControl> parse_time_control(std::string_view text);
[[nodiscard]] std::string time_control_name(const TimeControl& control);

}  // namespace inarow::play

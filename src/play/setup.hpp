#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "base/clock.hpp"
#include "base/result.hpp"
#include "opponents/opponent.hpp"
#include "rules/notation.hpp"
#include "rules/opening.hpp"

namespace inarow::play {

/// Who sits at the board, whatever colour they hold. Against the computer, the person is kOne.
enum class Seat : std::uint8_t { kOne, kTwo };
inline constexpr std::array kSeats{Seat::kOne, Seat::kTwo};

[[nodiscard]] constexpr int index_of(Seat seat) { return static_cast<int>(seat); }
[[nodiscard]] constexpr Seat other(Seat seat) { return static_cast<Seat>(index_of(seat) ^ 1); }

/// Each player has `main` for the game and gains `increment` with every turn.
struct TimeControl {
  Milliseconds main{};
  Milliseconds increment{};

  bool operator==(const TimeControl&) const = default;
};

/// A set-up as it was typed, sent or stored. A field that is left out keeps its value.
struct SetupForm {
  /// A name that game_named() knows, which also resets the board and the line length.
  std::optional<std::string> game;
  /// `15` or `7x6`.
  std::optional<std::string> size;
  std::optional<std::string> width;
  std::optional<std::string> height;
  std::optional<std::string> k;
  std::optional<bool> two_players;
  std::optional<std::string> level;
  /// `1` or `you`, `2` or `computer`.
  std::optional<std::string> opener;
  std::optional<std::string> opening;
  /// As parse_time_control() takes it; empty or `off` for none.
  std::optional<std::string> clock;
};

enum class SetupField {
  kGame,
  kSize,
  kWidth,
  kHeight,
  kLineLength,
  kLevel,
  kOpener,
  kOpening,
  kClock,
};

struct SetupError {
  /// The value is none that the field takes.
  struct BadValue {
    /// The range of a number.
    int low = 0;
    int high = 0;
  };
  /// Each value is of the right kind, but together they make no game.
  struct BadBoard {
    RuleSetError error;
    BoardSize size;
    int k = 0;
  };
  struct OpeningDoesNotFit {
    OpeningRule rule;
  };

  SetupField field;
  std::variant<BadValue, BadBoard, OpeningDoesNotFit> cause;
};

/// All that is settled before the first move.
struct Setup {
  RuleSet rules;
  bool two_players = false;
  /// Within the range that `rules` has.
  int level = opponents::default_level(rules);
  /// Who places the first stone, and holds Black unless the opening rule lets the players swap.
  Seat opener = Seat::kOne;
  OpeningRule opening = OpeningRule::kFree;
  std::optional<TimeControl> clock;

  [[nodiscard]] bool is_computer(Seat seat) const { return !two_players && seat == Seat::kTwo; }
  /// This set-up as changed by `form`. Nothing else judges whether a set-up is valid.
  [[nodiscard]] Result<Setup, SetupError> with(const SetupForm& form) const;
  /// Changes the game, keeping the level and the opening where they still make sense.
  void change_rules(const RuleSet& changed);

  bool operator==(const Setup&) const = default;
};

/// `15`, `7x6` or `15×15`, not checked against any limit.
[[nodiscard]] std::optional<BoardSize> parse_typed_size(std::string_view text);
/// `MINUTES` or `MINUTES+SECONDS`, such as `5+3` or `0.5`; at most a day of each.
[[nodiscard]] std::optional<TimeControl> parse_time_control(std::string_view text);
[[nodiscard]] std::string time_control_name(const TimeControl& control);

}  // namespace inarow::play

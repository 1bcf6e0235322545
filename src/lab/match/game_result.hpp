#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/match/setup.hpp"

namespace inarow::match {

/// Why a game ended. From kForbiddenMove on, it is the loser's fault.
enum class Reason {
  kLine,
  /// The board is full, or Black may take none of the free points.
  kNoMoveLeft,
  kMoveLimit,
  kForbiddenMove,
  kIllegalMove,
  kCannotStart,
  kCrash,
  kTimeout,
  kRefusal,
  kGibberish,
};
/// As JSON spells them.
inline constexpr auto kReasonCodes = std::to_array<std::string_view>(
    {"line", "no_move_left", "move_limit", "forbidden_move", "illegal_move", "cannot_start",
     "crash", "timeout", "refusal", "gibberish"});

[[nodiscard]] constexpr std::string_view code_of(Reason reason) {
  return kReasonCodes[static_cast<int>(reason)];
}

struct Conclusion {
  Reason reason = Reason::kLine;
  /// With a fault: the command that was not properly answered, such as `TURN`.
  std::string step;
  /// With a fault: the bad move, or the program's last words. Safe to show.
  std::string detail;
  /// With kCrash, if known.
  std::optional<int> exit_status;
  std::optional<int> signal;

  [[nodiscard]] bool is_fault() const { return reason >= Reason::kForbiddenMove; }
  bool operator==(const Conclusion&) const = default;
};

struct GameResult {
  int index = 0;
  int round = 0;
  /// Who had Black and White. Until a colour is chosen, the opener counts as Black.
  Pairing entrants{0, 1};
  /// Under an opening rule, the stones that were laid by its steps.
  Opening opening;
  /// After the opening. An illegal move is not among them; a forbidden one is.
  std::vector<Move> moves;
  /// One for each of `moves`.
  std::vector<Milliseconds> times;
  std::optional<Side> winner;
  Conclusion conclusion;
  /// Those steps. Results that were saved by the first releases lack them.
  std::vector<OpeningAction> steps;

  [[nodiscard]] int entrant_playing(Side side) const { return entrants[index_of(side)]; }
  /// Of a game that has a winner.
  [[nodiscard]] int losing_entrant() const { return entrant_playing(opponent(*winner)); }
  /// The earlier entrant first, whoever had Black.
  [[nodiscard]] Pairing pairing() const {
    return {std::min(entrants[0], entrants[1]), std::max(entrants[0], entrants[1])};
  }
  /// For the earlier entrant: 2 for a win, 1 for a draw.
  [[nodiscard]] int half_points() const {
    if (!winner) return 1;
    return entrant_playing(*winner) == pairing()[0] ? 2 : 0;
  }
  bool operator==(const GameResult&) const = default;
};

}  // namespace inarow::match

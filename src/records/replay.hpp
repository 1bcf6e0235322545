#pragma once

#include <optional>
#include <vector>

#include "base/result.hpp"
#include "records/problem.hpp"
#include "records/record.hpp"

namespace inarow::records {

/// The position after `node`, with every move on the way checked. A forbidden move is played, and
/// loses unless White plays on. The position's moves() begin after the last set-up stones.
[[nodiscard]] Result<Position, Problem> replay(const Record& record, NodeId node);
/// The position at the end of the main line.
[[nodiscard]] Result<Position, Problem> replay(const Record& record);

/// Adds a set-up stone to the root, if it is on the board.
[[nodiscard]] Result<void, Problem> add_set_up_stone(Record& record, const RuleSet& rules,
                                                     const Stone& stone);

/// A record whose main line is legal, and the position at its end.
struct LoadedGame {
  Record record;
  Position position;
  std::vector<Problem> warnings;

  /// A notice, if neither the record nor the user named the rule of this game of five in a row.
  /// It is not among the warnings, as it matters only where the position is judged or played.
  [[nodiscard]] std::optional<Problem> assumed_rule() const;
};

/// A referee records the illegal move that lost a game, whereas a typed one is a slip.
enum class IllegalLastMove { kDrop, kRefuse };

/// Checks the main line. A record with no result gets the one on the board, if there is one.
[[nodiscard]] Result<LoadedGame, Problem> load(Record record,
                                               IllegalLastMove last = IllegalLastMove::kDrop);

/// Moves from the empty board, Black first, that reach the position: its own, after its set-up
/// stones in an invented order with passes where they do not balance. Empty if that order is
/// illegal.
[[nodiscard]] std::optional<std::vector<Move>> moves_from_empty_board(const Position& position);

}  // namespace inarow::records

#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "collection/entry.hpp"
#include "collection/sql.hpp"
#include "rules/symmetry.hpp"

// The index of positions. Games are grouped by id into segments, and a segment's postings are dealt
// by key into a few sorted lists. So an import only appends, and a look-up reads one list of each
// segment: a row for each position would cost SQLite a step for each game that reaches it.
namespace inarow::collection {

inline constexpr int kGamesInSegment = 2048;

/// What a filter asks of a game, as it is stored.
struct Facts {
  static constexpr std::uint8_t kAnyRule = 0xFF;

  /// Ids of names, or 0.
  std::uint32_t black = 0;
  std::uint32_t white = 0;
  std::uint32_t event = 0;
  std::uint16_t year = 0;
  GameEnd end = GameEnd::kUnknown;
  /// Its rule_number().
  std::uint8_t rule = kAnyRule;
};

/// A game that reaches a position.
struct Hit {
  std::int64_t game;
  Facts facts;
  /// Takes the game's board to that of the position asked for.
  Symmetry turn;
  /// On that board. Empty if the game ends there.
  std::optional<Move> next;
};

/// Indexes anew the segments whose games have changed. Call it within a transaction.
void update_index(Database& database);
/// The same for all of them.
void rebuild_index(Database& database);
void for_each_hit(Database& database, const Position& position,
                  const std::function<void(const Hit&)>& visit);

}  // namespace inarow::collection

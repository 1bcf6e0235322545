#pragma once

#include <string>
#include <vector>

#include "collection/save_index.hpp"
#include "play/results.hpp"

namespace inarow::play {

/// What a list shows of a saved game.
struct PastGame {
  std::string id;
  /// Of its file in the store's folder.
  std::string name;
  /// Local time, as `2026-03-01 18:05:09`.
  std::string started;
  GameResult result;
  std::vector<Move> moves;
  /// Null if it has no name.
  const NamedOpening* opening = nullptr;

  [[nodiscard]] static PastGame of(const SavedGame& saved);
};

struct PastGames {
  /// Those in the range, the last played first.
  std::vector<PastGame> games;
  /// The rest is about them all.
  int count = 0;
  std::vector<Tally> totals;
  std::vector<DamagedFile> damaged;
};

/// From the store's index, so that only files that have changed are read.
[[nodiscard]] PastGames past_games(const GameStore& store, const collection::SaveRange& range);

}  // namespace inarow::play

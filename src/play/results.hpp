#pragma once

#include <optional>
#include <span>
#include <vector>

#include "play/store.hpp"

namespace inarow::play {

/// For seat one: the person, against the computer. An abandoned game is only unfinished.
/// The index of saves stores these numbers.
enum class GameOutcome { kUnfinished, kWon, kDrawn, kLost };

struct GameResult {
  RuleSet rules;
  /// Empty between two people.
  std::optional<int> level;
  GameOutcome outcome = GameOutcome::kUnfinished;
};

[[nodiscard]] GameResult result_of(const Game& game);

/// The results in one game at one level.
struct Tally {
  RuleSet rules;
  std::optional<int> level;
  int wins = 0;
  int draws = 0;
  int losses = 0;
  int unfinished = 0;
};

/// Tallies are ordered by game, then by level.
void count_in(std::vector<Tally>& tallies, const GameResult& result, int games);
[[nodiscard]] std::vector<Tally> tally_of(const Listing& listing);

/// The next level up or down, if the last of these finished games ends a run of three wins or
/// three losses against the computer in its kind of game, all at one level.
[[nodiscard]] std::optional<int> suggest_level(std::span<const GameResult> results);

}  // namespace inarow::play

#pragma once

#include <string>
#include <string_view>

#include "lab/match/runner.hpp"

// A match as files; docs/matches.md describes them.
namespace inarow::match {

/// The setup, the statistics and every game. It is also what a match is resumed from.
[[nodiscard]] std::string match_json(const Setup& setup, const Scoreboard& scoreboard);
/// Every game, in the order of their numbers.
[[nodiscard]] std::string match_sgf(const Setup& setup, const Scoreboard& scoreboard);

struct SavedMatch {
  /// The one asked for, with the seed and the move limit of the games that were saved.
  Setup setup;
  Scoreboard scoreboard;
};

struct ArchiveError {
  enum class Kind { kDamaged, kNewerVersion, kOtherSetup };

  Kind kind = Kind::kDamaged;
  /// With kOtherSetup: the first field of the JSON that differs, such as `setup/players/0/time_ms`.
  std::string field;
};

/// Reads what `match_json` wrote for `setup`. The seed, the number of games, the concurrency and
/// the test may differ.
[[nodiscard]] Result<SavedMatch, ArchiveError> read_match_json(std::string_view text,
                                                               const Setup& setup);

}  // namespace inarow::match

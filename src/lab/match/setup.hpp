#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/clock.hpp"
#include "rules/rule_set.hpp"

// Matches between two players; see docs/matches.md.
namespace inarow::match {

using Opening = std::vector<Move>;

/// One of the two players, and the limits it plays under.
struct Entrant {
  enum class Kind { kProgram, kLevel, kRandom, kExtendAndBlock };

  Kind kind = Kind::kRandom;
  /// As the user gave it.
  std::string description;
  std::string name;
  /// With kProgram.
  std::vector<std::string> command;
  /// With kLevel.
  int level = 0;

  std::optional<Milliseconds> turn_time;
  std::optional<std::uint64_t> nodes;
  int threads = 1;
  /// More INFO keys and values for a program.
  std::vector<std::pair<std::string, std::string>> info;
};

/// The two Elo differences between which a sequential test decides.
struct Hypotheses {
  double elo0 = 0;
  double elo1 = 0;
};

/// Games are counted from 0. Games 2n and 2n + 1 are a pair: they share an opening, and the first
/// entrant has Black in the earlier one.
struct Setup {
  RuleSet rules;
  std::array<Entrant, 2> entrants;
  /// Each side's time for a whole game, and what it gains with each move.
  std::optional<Milliseconds> clock;
  Milliseconds increment{0};
  /// How far a move may overrun its time.
  Milliseconds tolerance{1000};
  /// For a program to answer START.
  Milliseconds start_time{10'000};
  int memory_megabytes = 350;
  /// A game is drawn once the board holds this many stones.
  std::optional<int> draw_after;

  /// Used in turn; generated from the seed if there are none.
  std::vector<Opening> openings;
  /// In a generated opening. By default a few, to suit the board.
  std::optional<int> opening_stones;
  std::uint64_t seed = 0;

  int games = 100;
  int concurrency = 1;
  std::optional<Hypotheses> test;
};

/// Which entrant, 0 or 1, plays `side` in a game.
[[nodiscard]] constexpr int entrant_playing(Side side, int game) {
  return (game + index_of(side)) % 2;
}

}  // namespace inarow::match

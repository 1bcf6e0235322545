#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/clock.hpp"
#include "rules/opening.hpp"

// Matches and round robins; see docs/matches.md.
namespace inarow::match {

using Opening = std::vector<Move>;

/// One of the players, and the limits it plays under.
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
  /// With kLevel: a yardstick for the choices of an opening rule, which it makes at random.
  bool opens_at_random = false;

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

/// Two entrants, by their places in the setup.
using Pairing = std::array<int, 2>;

/// Who plays a game. In a round, every two entrants play a pair of games from the round's opening,
/// and each begins one of them.
struct Fixture {
  int round = 0;
  /// The first has Black, or under an opening rule lays the first stones.
  Pairing entrants{0, 1};
};

struct Setup {
  RuleSet rules;
  /// Two or more.
  std::vector<Entrant> entrants;
  /// Each side's time for a whole game, and what it gains with each move.
  std::optional<Milliseconds> clock;
  Milliseconds increment{0};
  /// How far a move may overrun its time.
  Milliseconds tolerance{1000};
  /// For a program to answer START.
  Milliseconds start_time{10'000};
  int memory_megabytes = 350;
  /// Where programs may keep files; empty if there is no such place.
  std::string folder;
  /// A game is drawn once the board holds this many stones.
  std::optional<int> draw_after;

  /// Under a rule the players make the openings themselves.
  OpeningRule opening_rule = OpeningRule::kFree;
  /// Used in turn; generated from the seed if there are none.
  std::vector<Opening> openings;
  /// In a generated opening. By default a few, to suit the board.
  std::optional<int> opening_stones;
  std::uint64_t seed = 0;

  /// Between each two entrants.
  int games = 100;
  int concurrency = 1;
  /// Only with two entrants.
  std::optional<Hypotheses> test;

  [[nodiscard]] bool is_round_robin() const { return entrants.size() > 2; }
  [[nodiscard]] bool has_opening_rule() const { return opening_rule != OpeningRule::kFree; }
  /// Every two entrants, the earlier one first.
  [[nodiscard]] std::vector<Pairing> pairings() const;
  [[nodiscard]] int total_games() const;
  /// Games count from 0 and go through the pairings in turn. So a match that is cut short is still
  /// even, and raising `games` changes no game's fixture.
  [[nodiscard]] Fixture fixture(int game) const;
};

/// Where the Gomocup tournament calls a game drawn, if it does so before the board is full.
[[nodiscard]] std::optional<int> usual_draw_after(const RuleSet& rules);

}  // namespace inarow::match

#pragma once

#include <functional>
#include <map>
#include <stop_token>
#include <string_view>
#include <vector>

#include "lab/match/engine_process.hpp"
#include "lab/match/statistics.hpp"

namespace inarow::match {

/// The games played so far, in the order in which they finished.
class Scoreboard {
 public:
  void add(const GameResult& game) {
    games_.push_back(game);
    tallies_[game.pairing()].add(game);
  }

  [[nodiscard]] const std::vector<GameResult>& games() const { return games_; }
  /// `pairing` has the earlier entrant first.
  [[nodiscard]] Tally tally(const Pairing& pairing = {0, 1}) const;
  [[nodiscard]] Results results(int entrant, int against) const;
  /// Whether every game has been played, or the sequential test has decided.
  [[nodiscard]] bool is_finished(const Setup& setup) const;

 private:
  std::vector<GameResult> games_;
  std::map<Pairing, Tally> tallies_;
};

struct Observer {
  /// Called on the thread that runs the match, after each game.
  std::function<void(const Scoreboard&)> game_finished;
  /// Called on the same thread when there are new games. Calls are spaced so that they take at most
  /// a tenth of the time, and the last one holds every game.
  std::function<void(const Scoreboard&)> save;
  /// Called on the games' threads, with each line that passes to or from a program.
  std::function<void(int game, const Entrant&, Channel, std::string_view line)> trace;
};

/// Plays the games that `scoreboard` lacks, until the match is finished or stopped. Games that are
/// under way then are dropped. No player's failure ends it.
void run_match(const Setup& setup, Scoreboard& scoreboard, const Observer& observer = {},
               const std::stop_token& stop = {});

}  // namespace inarow::match

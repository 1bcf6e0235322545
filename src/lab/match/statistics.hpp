#pragma once

#include <array>
#include <map>
#include <optional>

#include "lab/match/game_result.hpp"

namespace inarow::match {

/// How many pairs of games gave the first entrant 0, ½, 1, 1½ and 2 points. Pairs are the unit of
/// the statistics, because two games from one opening are not independent.
using PairCounts = std::array<int, 5>;

/// Any of the three may be infinite.
struct EloEstimate {
  double elo = 0;
  /// The ends of the 95% likelihood-ratio interval.
  double low = 0;
  double high = 0;
};
/// Empty until there is a pair.
[[nodiscard]] std::optional<EloEstimate> estimate_elo(const PairCounts& pairs);

/// A generalised sequential probability ratio test, with 5% errors of each kind.
struct SequentialTest {
  /// ln(0.95 / 0.05)
  static constexpr double kBound = 2.9444389791664403;

  double log_likelihood_ratio = 0;

  [[nodiscard]] bool accepts_elo0() const { return log_likelihood_ratio <= -kBound; }
  [[nodiscard]] bool accepts_elo1() const { return log_likelihood_ratio >= kBound; }
  [[nodiscard]] bool is_decided() const { return accepts_elo0() || accepts_elo1(); }
};
[[nodiscard]] SequentialTest sequential_test(const PairCounts& pairs, const Hypotheses& hypotheses);

struct Results {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  [[nodiscard]] int games() const { return wins + draws + losses; }
  [[nodiscard]] double points() const { return wins + draws / 2.0; }
  /// From 0 to 1.
  [[nodiscard]] double score() const { return games() > 0 ? points() / games() : 0.5; }
  Results& operator+=(const Results& more) {
    return *this = {wins + more.wins, draws + more.draws, losses + more.losses};
  }
  bool operator==(const Results&) const = default;
};

/// The earlier entrant's results in one pairing, from games that may come in any order.
class Tally {
 public:
  void add(const GameResult& game);

  [[nodiscard]] const Results& results() const { return results_; }
  [[nodiscard]] const PairCounts& pairs() const { return pairs_; }

 private:
  Results results_;
  PairCounts pairs_{};
  /// The half points of each pair's only game so far.
  std::map<int, int> unpaired_;
};

}  // namespace inarow::match

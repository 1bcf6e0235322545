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

/// The first entrant's results, from games that may come in any order.
class Tally {
 public:
  void add(const GameResult& game);

  [[nodiscard]] int wins() const { return results_[2]; }
  [[nodiscard]] int draws() const { return results_[1]; }
  [[nodiscard]] int losses() const { return results_[0]; }
  [[nodiscard]] int games() const { return wins() + draws() + losses(); }
  /// From 0 to 1, with a draw as a half.
  [[nodiscard]] double score() const {
    return games() > 0 ? (wins() + draws() / 2.0) / games() : 0.5;
  }
  [[nodiscard]] const PairCounts& pairs() const { return pairs_; }

 private:
  std::array<int, 3> results_{};
  PairCounts pairs_{};
  /// The half points of each pair's only game so far.
  std::map<int, int> unpaired_;
};

}  // namespace inarow::match

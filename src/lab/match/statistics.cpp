#include "lab/match/statistics.hpp"

#include <cmath>
#include <numeric>

namespace inarow::match {
namespace {

double score_at_elo(double elo) { return 1 / (1 + std::pow(10.0, -elo / 400)); }
double elo_at_score(double score) { return 400 * (std::log10(score) - std::log10(1 - score)); }

/// The point between `inside` and `outside` at which `is_inside` stops being true.
template <class Predicate>
double find_boundary(double inside, double outside, Predicate is_inside) {
  constexpr int kHalvings = 45;
  for (int i = 0; i < kHalvings; ++i) {
    const double middle = (inside + outside) / 2;
    (is_inside(middle) ? inside : outside) = middle;
  }
  return (inside + outside) / 2;
}

/// How much log-likelihood the pairs lose if their expected score must be `score`.
///
/// The likeliest distribution with that mean divides each outcome's observed share by
/// 1 + tilt * (outcome - score), where the tilt maximises the sum below. No normal approximation
/// is made, so a short or one-sided match is not overrated.
double misfit(const PairCounts& pairs, double score) {
  const auto sum_over_pairs = [&](auto term) {
    double sum = 0;
    for (int i = 0; i < std::ssize(pairs); ++i) {
      if (pairs[i] > 0) sum += pairs[i] * term(i / 4.0 - score);
    }
    return sum;
  };
  const double tilt = find_boundary(-1 / (1 - score), 1 / score, [&](double tried) {
    return sum_over_pairs([&](double gap) { return gap / (1 + tried * gap); }) > 0;
  });
  return sum_over_pairs([&](double gap) { return std::log1p(tilt * gap); });
}

}  // namespace

std::optional<EloEstimate> estimate_elo(const PairCounts& pairs) {
  const int count = std::accumulate(pairs.begin(), pairs.end(), 0);
  if (count == 0) return std::nullopt;
  const double score =
      (pairs[1] + 2.0 * pairs[2] + 3.0 * pairs[3] + 4.0 * pairs[4]) / (4.0 * count);
  const auto end_towards = [&](double extreme) {
    constexpr double kHalfChiSquare95 = 3.841459 / 2;
    if (score == extreme) return extreme;
    return find_boundary(score, extreme,
                         [&](double tried) { return misfit(pairs, tried) < kHalfChiSquare95; });
  };
  return EloEstimate{elo_at_score(score), elo_at_score(end_towards(0)),
                     elo_at_score(end_towards(1))};
}

SequentialTest sequential_test(const PairCounts& pairs, const Hypotheses& hypotheses) {
  return {misfit(pairs, score_at_elo(hypotheses.elo0)) -
          misfit(pairs, score_at_elo(hypotheses.elo1))};
}

void Tally::add(const GameResult& game) {
  ++(!game.winner ? results_.draws : game.half_points() > 0 ? results_.wins : results_.losses);
  const auto [other, is_first] = unpaired_.emplace(game.round, game.half_points());
  if (is_first) return;
  ++pairs_[other->second + game.half_points()];
  unpaired_.erase(other);
}

}  // namespace inarow::match

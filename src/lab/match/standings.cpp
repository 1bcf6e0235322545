#include "lab/match/standings.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <numeric>

namespace inarow::match {
namespace {

using Matrix = std::vector<std::vector<double>>;

/// Gauss-Jordan elimination in place. A positive definite matrix needs no pivoting.
Matrix inverse(Matrix matrix) {
  for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
    const double scale = std::exchange(matrix[pivot][pivot], 1.0);
    for (double& entry : matrix[pivot]) entry /= scale;
    for (std::size_t row = 0; row < matrix.size(); ++row) {
      if (row == pivot) continue;
      const double factor = std::exchange(matrix[row][pivot], 0.0);
      for (std::size_t i = 0; i < matrix.size(); ++i) matrix[row][i] -= factor * matrix[pivot][i];
    }
  }
  return matrix;
}

/// The log-likelihood of the results around some strengths, which are natural logarithms of odds.
struct Slope {
  std::vector<double> gradient;
  Matrix covariance;
};

Slope slope_at(const std::vector<double>& strengths, const Setup& setup,
               const Scoreboard& scoreboard) {
  const std::size_t count = strengths.size();
  const double share = 1.0 / static_cast<double>(count);
  // One more game for each, a draw spread over its opponents, keeps a clean sweep finite.
  const double extra_draws = 1.0 / static_cast<double>(count - 1);
  std::vector<double> gradient(count);
  // Results fix only differences. Adding `share` throughout fixes the mean too.
  Matrix information(count, std::vector(count, share));
  for (const auto& [a, b] : setup.pairings()) {
    const Results results = scoreboard.results(a, b);
    const double games = results.games() + extra_draws;
    const double expected = 1 / (1 + std::exp(strengths[b] - strengths[a]));
    const double surprise = results.points() + extra_draws / 2 - games * expected;
    gradient[a] += surprise;
    gradient[b] -= surprise;
    const double weight = games * expected * (1 - expected);
    information[a][a] += weight;
    information[b][b] += weight;
    information[a][b] -= weight;
    information[b][a] -= weight;
  }
  Matrix covariance = inverse(std::move(information));
  for (auto& row : covariance) {
    for (double& entry : row) entry -= share;
  }
  return {gradient, covariance};
}

/// Newton's method on the Bradley-Terry model. `table` is in the order of the entrants.
void rate(std::vector<Standing>& table, const Setup& setup, const Scoreboard& scoreboard) {
  constexpr int kMostSteps = 100;
  constexpr double kCloseEnough = 1e-9;
  constexpr double kEloPerUnit = 400 / std::numbers::ln10;
  constexpr double kDeviationsFor95 = 1.959964;
  std::vector<double> strengths(table.size());
  Slope slope;
  double longest = 1;
  for (int tries = 0; tries < kMostSteps && longest > kCloseEnough; ++tries) {
    slope = slope_at(strengths, setup, scoreboard);
    std::vector<double> step;
    longest = 0;
    for (const auto& row : slope.covariance) {
      step.push_back(std::inner_product(row.begin(), row.end(), slope.gradient.begin(), 0.0));
      longest = std::max(longest, std::abs(step.back()));
    }
    // A long step could overshoot into the flat of the curve.
    for (std::size_t i = 0; i < step.size(); ++i) strengths[i] += step[i] / std::max(longest, 1.0);
  }
  for (std::size_t i = 0; i < table.size(); ++i) {
    table[i].elo = kEloPerUnit * strengths[i];
    table[i].margin = kEloPerUnit * kDeviationsFor95 * std::sqrt(slope.covariance[i][i]);
  }
}

}  // namespace

std::vector<Standing> standings(const Setup& setup, const Scoreboard& scoreboard) {
  std::vector<Standing> table(setup.entrants.size());
  for (int entrant = 0; entrant < std::ssize(table); ++entrant) {
    table[entrant].entrant = entrant;
    for (int other = 0; other < std::ssize(table); ++other) {
      table[entrant].results += scoreboard.results(entrant, other);
    }
  }
  rate(table, setup, scoreboard);
  const auto score = [](const Standing& standing) { return standing.results.score(); };
  std::ranges::stable_sort(table, std::greater{}, score);
  for (int place = 1; place < std::ssize(table); ++place) {
    const Standing& above = table[place - 1];
    table[place].rank = score(table[place]) == score(above) ? above.rank : place + 1;
  }
  return table;
}

}  // namespace inarow::match

#include "lab/train/tune.hpp"

#include <cmath>

#include "engine/opening.hpp"

namespace inarow::train {
namespace {

using engine::search::kParameters;

/// Games this long are nearly always drawn, and cost as much as several others.
constexpr int kMostStones = 110;

class Arena {
 public:
  explicit Arena(const Bout& bout) : bout_(bout), random_(bout.seed) {}

  void play_pair(const Contender& first, const Contender& second, Tally& tally) {
    engines_[0].configure(first);
    engines_[1].configure(second);
    Position opening(bout_.rules);
    for (const Move move : next_opening()) opening.play_legal(move);
    int half_points = 0;
    for (const Side side_of_first : kSides) {
      const auto winner = play_game(opening, side_of_first);
      ++(!winner ? tally.draws : winner == side_of_first ? tally.wins : tally.losses);
      half_points += !winner ? 1 : winner == side_of_first ? 2 : 0;
    }
    ++tally.pairs[half_points];
  }

 private:
  std::vector<Move> next_opening() {
    if (!bout_.openings.empty()) return bout_.openings[taken_++ % bout_.openings.size()];
    const int stones = random_.between(3, 6);
    return engine::balanced_moves(engines_[random_.below(2)], Position(bout_.rules), stones,
                                  {.nodes = 4 * bout_.nodes}, random_);
  }

  std::optional<Side> play_game(Position position, Side side_of_first) {
    for (engine::Engine& engine : engines_) engine.clear();
    while (!position.outcome().is_over() && position.stone_count() < kMostStones) {
      const Side mover = position.to_move();
      const auto analysis = engines_[mover != side_of_first].search(
          position, {.nodes = bout_.nodes, .hurry_when_forced = true});
      if (analysis.verdict == engine::Verdict::kWin) return mover;
      position.play_legal(analysis.best());
    }
    return position.outcome().winner;
  }

  Bout bout_;
  Random random_;
  std::size_t taken_ = 0;
  std::array<engine::Engine, 2> engines_;
};

/// How far each parameter is from where it started, in its steps.
using Offsets = std::array<double, kParameters.size()>;

Contender moved(Contender contender, const Offsets& offsets, const Offsets& trial, double sign) {
  for (std::size_t i = 0; i < kParameters.size(); ++i) {
    contender.tuning.*kParameters[i].field +=
        static_cast<int>(std::lround((offsets[i] + sign * trial[i]) * kParameters[i].step));
  }
  return contender;
}

}  // namespace

Tally duel(const Bout& bout, const Contender& first, const Contender& second) {
  Arena arena(bout);
  Tally tally;
  for (int pair = 0; pair < bout.pairs; ++pair) arena.play_pair(first, second, tally);
  return tally;
}

double blacks_gain(const SelfPlayGame& game) {
  double gain = 0;
  // Not the first search's score, which would reward a side for underrating its chances.
  double before = 0.5;
  for (std::size_t i = 0; i < game.turns.size(); ++i) {
    const double rate = static_cast<double>(game.turns[i].win_rate) / kWinRateSteps;
    const double now = (game.opening.size() + i) % 2 == 0 ? rate : 1 - rate;
    if (i == 0 || game.turns[i - 1].played == game.turns[i - 1].best) gain += now - before;
    before = now;
  }
  return gain;
}

Tuned tune(const SelfPlayJob& job, const std::function<void(const Tuned&)>& progress) {
  // Steps shrink as one over the games played, as befits a running mean. These two numbers suit
  // margins that start about a step from their best, which costs about 1.5 Elo each.
  constexpr double kCurvature = 0.008;
  constexpr int kPriorGames = 2500;
  std::array<engine::Engine, 2> engines;
  Tuned tuned{job.config.tuning};
  Offsets offsets{};
  for (int played = 0; played < job.games; ++played) {
    Random random(scramble(job.seed) + played);
    Offsets trial{};
    for (double& change : trial) change = random.chance(0.5) ? 1 : -1;
    engines[0].configure(moved(job.config, offsets, trial, 1));
    engines[1].configure(moved(job.config, offsets, trial, -1));
    tuned.games.push_back(play_training_game(job, engines[0], engines[1], random));
    const double pull = blacks_gain(tuned.games.back()) / (kCurvature * (played + kPriorGames));
    for (std::size_t i = 0; i < offsets.size(); ++i) offsets[i] += pull * trial[i];
    tuned.tuning = moved(job.config, offsets, {}, 0).tuning;
    if (progress) progress(tuned);
  }
  return tuned;
}

}  // namespace inarow::train

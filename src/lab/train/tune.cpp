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
    const int stones = random_.between(3, 6);
    for (const Move move : engine::balanced_moves(engines_[random_.below(2)], opening, stones,
                                                  {.nodes = 4 * bout_.nodes}, random_)) {
      opening.play_legal(move);
    }
    for (const Side side_of_first : kSides) {
      const auto winner = play_game(opening, side_of_first);
      ++(!winner ? tally.draws : winner == side_of_first ? tally.wins : tally.losses);
    }
  }

 private:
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

Tuning tune(const Bout& bout, const Contender& start,
            const std::function<void(int, const Tuning&)>& progress) {
  Arena arena(bout);
  Random random(~bout.seed);
  Offsets offsets{};
  for (int pair = 0; pair < bout.pairs; ++pair) {
    Offsets trial{};
    for (double& change : trial) change = random.chance(0.5) ? 1 : -1;
    Tally tally;
    arena.play_pair(moved(start, offsets, trial, 1), moved(start, offsets, trial, -1), tally);
    // Chance alone then moves a parameter by less than a step over the whole run.
    const double rate = (1.1 - static_cast<double>(pair) / bout.pairs) / std::sqrt(bout.pairs);
    for (std::size_t i = 0; i < offsets.size(); ++i) {
      offsets[i] += rate * (tally.wins - tally.losses) * trial[i];
    }
    progress(pair + 1, moved(start, offsets, {}, 0).tuning);
  }
  return moved(start, offsets, {}, 0).tuning;
}

}  // namespace inarow::train

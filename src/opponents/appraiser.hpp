#pragma once

#include <functional>
#include <map>
#include <optional>
#include <stop_token>
#include <vector>

#include "base/random.hpp"
#include "opponents/level_engine.hpp"
#include "opponents/opponent.hpp"

namespace inarow::opponents {

struct RatedPoint {
  Point point;
  /// For the side that plays it.
  double win_rate = 0.5;
};

/// The many short searches of one opening turn, as a level sees them. Each is given a `share` of
/// the turn's time or nodes, from 0 to 1.
class Appraiser {
 public:
  /// Whatever the limits allow, a turn plans for no more than these.
  static constexpr Milliseconds kMostTime{4000};
  static constexpr std::uint64_t kMostNodes = 1'000'000;

  Appraiser(engine::Engine& strongest, const Position& position, const Opponent& opponent,
            std::stop_token stop);

  [[nodiscard]] Random& random() { return random_; }
  /// How many looks of `nodes_each` fit in a share, kept between `least` and `most`.
  [[nodiscard]] int affords(double share, int nodes_each, int least, int most) const;
  [[nodiscard]] bool is_overdue() const;

  /// For the side to move. The game may be over.
  [[nodiscard]] double win_rate(const Position& position, double share);
  /// The best `count` of some legal points, best first. A ranking is remembered, and serves
  /// again where it is long and careful enough.
  [[nodiscard]] std::vector<RatedPoint> rank(const Position& position,
                                             const std::vector<Point>& points, int count,
                                             double share);

  struct Winner {
    int index = 0;
    double worth = 0;
  };
  /// The best of `count` candidates, by rounds of ever fewer and longer looks. `worth` is given a
  /// candidate's index and its share.
  [[nodiscard]] Winner race(int count, double share,
                            const std::function<double(int, double)>& worth);

 private:
  struct Ranking {
    double share = 0;
    int count = 0;
    std::vector<RatedPoint> points;
  };

  [[nodiscard]] engine::Limits limits_for(double share) const;
  [[nodiscard]] double misjudged(const engine::Line& line);

  std::optional<LevelEngine> level_engine_;
  engine::Engine* engine_;
  std::stop_token stop_;
  Random random_;
  /// How far the level may misjudge a win rate, either way.
  double error_ = 0;
  std::optional<Milliseconds> time_;
  std::optional<std::uint64_t> nodes_;
  std::optional<int> depth_;
  Clock::time_point deadline_;
  /// By the moves played and the points ranked.
  std::map<std::pair<std::vector<Move>, std::vector<Point>>, Ranking> rankings_;
};

}  // namespace inarow::opponents

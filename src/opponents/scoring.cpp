#include "opponents/scoring.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "rules/window.hpp"

namespace inarow::opponents {
namespace {

/// The line through a stone, one bit a point, from k points before the stone to k points after.
class StoneLine {
 public:
  StoneLine(const Position& position, Point point, Side side, Point step)
      : position_(position), point_(point), side_(side), step_(step), k_(position.rules().k()) {
    for (int i = 0; i <= 2 * k_; ++i) {
      const Cell cell = i == k_ ? stone_of(side) : position.at(point_at(i));
      if (cell == Cell::kEmpty) free_ |= bit(i);
      if (cell == stone_of(side)) own_ |= bit(i);
      if (cell == stone_of(opponent(side))) enemy_ |= bit(i);
    }
  }

  [[nodiscard]] Shape shape() const {
    const Ways ways = ways_to_win(own_, enemy_);
    const auto open = [&] { return is_open(own_, ways, {position_.rules(), position_, point_}); };
    switch (ways.missing) {
      case 0: return Shape::kFive;
      case 1: return open() ? Shape::kOpenFour : Shape::kFour;
      case 2: return open() ? Shape::kOpenThree : Shape::kThree;
      case 3: return open() ? Shape::kOpenTwo : Shape::kTwo;
      default: break;
    }
    const Run run = run_through(position_, point_, step_, side_);
    switch (judge(position_.rules(), position_, run, side_)) {
      case RunVerdict::kOverline: return Shape::kOverline;
      case RunVerdict::kBlocked: return Shape::kBlockedFive;
      default: return Shape::kNothing;
    }
  }

  /// The side's stones, counted once for each window through the stone that it can still win.
  [[nodiscard]] int room() const { return ways_to_win(own_, enemy_).stones; }

 private:
  using Bits = std::uint64_t;
  using Trial = renju::Trial<Position>;

  /// What the windows through the stone offer.
  struct Ways {
    /// The fewest stones that one of them lacks, and where such windows lack them.
    int missing = kMaxBoardSize;
    Bits gaps = 0;
    int stones = 0;
  };

  static Bits bit(int i) { return Bits{1} << i; }
  [[nodiscard]] Point point_at(int i) const { return point_ + step_ * (i - k_); }

  [[nodiscard]] Ways ways_to_win(Bits own, Bits enemy) const {
    const auto cell = [&](int i) {
      if (own & bit(i)) return stone_of(side_);
      return enemy & bit(i) ? stone_of(opponent(side_)) : Cell::kEmpty;
    };
    Ways ways;
    for (int first = 1; first <= k_; ++first) {
      const Bits gaps = ((bit(k_) - 1) << first) & ~own;
      if (gaps & (enemy | ~free_)) continue;
      if (!window_wins(position_.rules(), side_, cell(first - 1), cell(first + k_))) continue;
      const int missing = std::popcount(gaps);
      ways.stones += k_ - missing;
      if (missing < ways.missing) ways = {missing, 0, ways.stones};
      if (missing == ways.missing) ways.gaps |= gaps;
    }
    return ways;
  }

  /// A four is open if no stone stops it; a lesser shape, if a stone makes it a greater open one.
  [[nodiscard]] bool is_open(Bits own, const Ways& ways, const Trial& trial) const {
    if (std::popcount(ways.gaps) == ways.missing) return false;
    for (Bits left = ways.gaps; left != 0; left &= left - 1) {
      const int i = std::countr_zero(left);
      if (ways.missing == 1) {
        if (ways_to_win(own, enemy_ | bit(i)).missing > 1) return false;
        continue;
      }
      const Ways grown = ways_to_win(own | bit(i), enemy_);
      const Trial next = trial.then(point_at(i));
      if (grown.missing < ways.missing && is_open(own | bit(i), grown, next) && may_grow(next)) {
        return true;
      }
    }
    return ways.missing == 1;
  }

  /// Renju does not count a three that grows only by a foul, or by a five in another line.
  [[nodiscard]] bool may_grow(const Trial& trial) const {
    if (!position_.rules().has_fouls(side_)) return true;
    return !renju::makes(trial, RunVerdict::kWins) &&
           renju::foul_short_of_five(trial) == Foul::kNone;
  }

  const Position& position_;
  Point point_;
  Side side_;
  Point step_;
  int k_;
  Bits free_ = 0;
  Bits own_ = 0;
  Bits enemy_ = 0;
};

}  // namespace

Shape shape_at(const Position& position, Point point, Side side, int direction) {
  return StoneLine(position, point, side, kDirections[direction]).shape();
}

Fork fork_of(const std::array<Shape, 4>& shapes) {
  const auto fours =
      std::ranges::count(shapes, Shape::kFour) + std::ranges::count(shapes, Shape::kOpenFour);
  const auto threes = std::ranges::count(shapes, Shape::kOpenThree);
  if (fours >= 2) return Fork::kDoubleFour;
  if (fours + threes < 2) return Fork::kNone;
  return fours == 1 ? Fork::kFourThree : Fork::kDoubleThree;
}

Worth worth_of(Shape shape) {
  switch (shape) {
    case Shape::kTwo: return {10, 5};
    case Shape::kOpenTwo: return {80, 50};
    case Shape::kThree: return {80, 40};
    case Shape::kOpenThree: return {250, 180};
    case Shape::kFour: return {150, 100};
    case Shape::kOpenFour: return {40'000, 12'000};
    case Shape::kFive: return {900'000, 200'000};
    default: return {};
  }
}

Worth worth_of(Fork fork) {
  switch (fork) {
    case Fork::kDoubleThree: return {2'500, 1'500};
    case Fork::kFourThree: return {25'000, 5'000};
    case Fork::kDoubleFour: return {40'000, 8'000};
    default: return {};
  }
}

PointScore score_point(const Position& position, Point point) {
  PointScore score;
  if (position.at(point) != Cell::kEmpty) return score;
  const Side mover = position.to_move();
  const auto is_barred = [&](Side side) {
    return position.rules().has_fouls(side) && position.foul_at(point) != Foul::kNone;
  };
  const bool opponent_barred = is_barred(opponent(mover));

  std::array<Shape, 4> made{};
  std::array<Shape, 4> blocked{};
  for (std::size_t i = 0; i < kDirections.size(); ++i) {
    const StoneLine own(position, point, mover, kDirections[i]);
    const StoneLine theirs(position, point, opponent(mover), kDirections[i]);
    made[i] = own.shape();
    blocked[i] = opponent_barred ? Shape::kNothing : theirs.shape();
    const int room = own.room() + (opponent_barred ? 0 : theirs.room());
    score.lines[i] = {made[i], blocked[i],
                      worth_of(made[i]).making + worth_of(blocked[i]).blocking + room};
    score.total += score.lines[i].score;
  }
  score.fork_bonus = worth_of(fork_of(made)).making + worth_of(fork_of(blocked)).blocking;
  score.total = is_barred(mover) ? 0 : score.total + score.fork_bonus;
  return score;
}

}  // namespace inarow::opponents

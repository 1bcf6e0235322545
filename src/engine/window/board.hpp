#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rules/position.hpp"

namespace inarow::engine::window {

/// A board that tracks every window (k points in a line) and what each side still needs to win in
/// it. Points are numbered as by RuleSet::index_of. It never judges the game: the search does.
class Board {
 public:
  /// Stands for a pass, and for what lies beyond the edge.
  static constexpr int kNowhere = kMaxPoints;

  explicit Board(const Position& position);

  [[nodiscard]] const RuleSet& rules() const { return rules_; }
  [[nodiscard]] Side to_move() const { return to_move_; }
  [[nodiscard]] std::uint64_t hash() const { return hash_; }
  [[nodiscard]] Cell at(Point point) const { return cells_[number_of(point)]; }
  [[nodiscard]] int number_of(Move move) const {
    return rules_.contains(move) ? rules_.index_of(move) : kNowhere;
  }
  [[nodiscard]] Move move_of(int point) const {
    return point == kNowhere ? kPass : Point{point % rules_.width(), point / rules_.width()};
  }
  [[nodiscard]] bool is_free(int point) const { return cells_[point] == Cell::kEmpty; }
  [[nodiscard]] bool is_legal(int point) const;

  void play(int point) { change(point, stone_of(to_move_)); }
  void undo(int point) { change(point, Cell::kEmpty); }

  [[nodiscard]] bool wins_at(int point) const {
    return point != kNowhere && mover_totals().wins[point] > 0;
  }
  [[nodiscard]] bool blocks_at(int point) const { return opponent_totals().wins[point] > 0; }
  /// A point on which `side` would win, or kNowhere.
  [[nodiscard]] int winning_point(Side side) const;
  /// Every point that might stop the opponent from winning on `threat`.
  [[nodiscard]] std::vector<int> defences(int threat) const;
  /// Whether a stone of the mover would leave two windows one stone short.
  [[nodiscard]] bool may_fork(int point) const { return mover_totals().threats_made[point] >= 2; }
  /// How much the windows through a point matter to both sides.
  [[nodiscard]] int urgency(int point) const {
    return 3 * mover_totals().heat[point] + 2 * opponent_totals().heat[point];
  }
  /// Whether any window is left in which `side` could make a line.
  [[nodiscard]] bool can_win(Side side) const { return totals_[index_of(side)].worth > 0; }
  /// An estimate for the side to move.
  [[nodiscard]] int evaluate() const { return mover_totals().worth - opponent_totals().worth; }

 private:
  struct Window {
    int first;
    int stride;
    /// The points just beyond its ends.
    int before;
    int after;
    std::array<int, 2> stones{};
    /// Stones missing for each side, or kClosed, as last added to the totals.
    std::array<int, 2> missing{kClosed, kClosed};
  };
  static constexpr int kClosed = -1;

  /// Sums over the windows in which one side can still win.
  struct Totals {
    int worth = 0;
    int threats = 0;
    std::array<int, kMaxPoints> heat{};
    std::array<std::int16_t, kMaxPoints> wins{};
    std::array<std::int16_t, kMaxPoints> threats_made{};
  };

  [[nodiscard]] const Totals& mover_totals() const { return totals_[index_of(to_move_)]; }
  [[nodiscard]] const Totals& opponent_totals() const {
    return totals_[index_of(opponent(to_move_))];
  }
  [[nodiscard]] int missing_for(const Window& window, Side side) const;
  [[nodiscard]] int worth_of(int missing) const;
  void add_window(Point first, Point step);
  void change(int point, Cell cell);
  void refresh(Window& window);

  RuleSet rules_;
  Side to_move_;
  std::uint64_t hash_ = 0;
  std::array<Cell, kMaxPoints + 1> cells_{};
  std::vector<Window> windows_;
  /// For each point, the windows that hold it and those that end next to it.
  std::vector<std::vector<int>> holding_;
  std::vector<std::vector<int>> touching_;
  std::array<Totals, 2> totals_;
};

}  // namespace inarow::engine::window

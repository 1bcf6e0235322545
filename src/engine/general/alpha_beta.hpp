#pragma once

#include <cstdint>
#include <cstdlib>
#include <vector>

#include "engine/window/board.hpp"
#include "engine/window/budget.hpp"

namespace inarow::engine::general {

/// A win in n plies scores kWon - n. Such scores are always true: moves are left out only once
/// another is known not to lose.
inline constexpr int kWon = 30'000;
inline constexpr int kDeepestPly = 120;

[[nodiscard]] constexpr bool is_win(int score) { return score > kWon - 2 * kDeepestPly; }
[[nodiscard]] constexpr bool is_loss(int score) { return is_win(-score); }

/// Principal-variation search on a window::Board. Scores mean nothing once the budget is spent.
class AlphaBeta {
 public:
  AlphaBeta(const Position& position, window::Budget& budget);

  [[nodiscard]] const window::Board& board() const { return board_; }
  /// With few free points no move is left out, so a search as deep as their number is exact.
  [[nodiscard]] bool is_full_width() const { return full_width_; }

  /// The score of a first move if it beats `floor`, else a bound; line() then starts with it.
  [[nodiscard]] int score_first_move(int point, int depth, int floor);
  [[nodiscard]] const std::vector<int>& line() const { return lines_[0]; }

 private:
  struct Node {
    int depth;
    int ply;
    int alpha;
    int beta;
    int best = -kWon;
    int best_point = window::Board::kNowhere;
    int tried = 0;
  };
  struct Entry {
    std::uint64_t hash = 0;
    std::int16_t lower = -kWon;
    std::int16_t upper = kWon;
    std::int16_t point = window::Board::kNowhere;
    std::int16_t depth = 0;
  };

  int search(Node node);
  int answer_threat(Node& node, int threat);
  int try_forks(Node& node);
  int try_all(Node& node);
  /// Returns whether the move ends the node.
  bool try_move(Node& node, int point, int depth);
  [[nodiscard]] int estimate() const;
  [[nodiscard]] int first_legal_point() const;

  window::Board board_;
  window::Budget& budget_;
  bool full_width_;
  std::vector<Entry> table_;
  /// The best line from each ply on.
  std::vector<std::vector<int>> lines_;
};

}  // namespace inarow::engine::general

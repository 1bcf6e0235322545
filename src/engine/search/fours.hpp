#pragma once

#include "engine/five/tactics.hpp"

namespace inarow::engine::search {

/// Looks briefly for a win by fours alone. What it finds is certain, but it tries only fours that
/// build something more and, after the first, only those in line with the one before.
class FourSearch {
 public:
  FourSearch(five::Board& board, int node_budget) : board_(board), node_budget_(node_budget) {}

  /// For a mover with no quick win. The board is left as it was.
  [[nodiscard]] five::QuickWin run() { return attack(five::kNoSquare); }
  [[nodiscard]] int nodes() const { return nodes_; }

 private:
  [[nodiscard]] five::QuickWin attack(five::Square previous);
  [[nodiscard]] int plies_after(five::Square four);
  [[nodiscard]] bool is_promising(five::Square four, five::Square previous) const;

  five::Board& board_;
  int node_budget_;
  int nodes_ = 0;
};

}  // namespace inarow::engine::search

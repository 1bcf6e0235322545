#pragma once

#include <array>
#include <vector>

#include "engine/exact/free_points.hpp"
#include "engine/exact/proof_table.hpp"
#include "engine/window/budget.hpp"

namespace inarow::engine::exact {

/// Solves the game in which whoever first takes all the points of one of its needs wins. That is
/// freestyle; with no needs for the defender it is the game in which the defender only blocks.
/// Its shortcuts all rest on the fact that an extra stone never hurts.
class ZoneSearch {
 public:
  struct Game {
    Needs own;
    Needs theirs;
    /// Whether the side to move is the attacker.
    bool attacking;
  };

  ZoneSearch(window::Budget& budget, std::size_t table_bytes)
      : budget_(budget), table_(table_bytes) {}

  /// No need may be empty. A defender who faces no needs succeeds with any move, and the proof's
  /// point is then meaningless; so is all of it once the budget is spent.
  [[nodiscard]] Proof prove(const Game& game, const std::vector<Symmetry>& symmetries = {});

 private:
  /// Which of `symmetries_` still hold.
  using Symmetries = Bits;
  struct Moves;

  Proof search(const Game& game, int ply, Symmetries symmetries);
  Proof try_moves(const Game& game, int ply, Symmetries symmetries, Bits candidates);
  Proof try_move(const Game& game, int ply, Symmetries symmetries, int point);

  window::Budget& budget_;
  ProofTable table_;
  std::vector<Symmetry> symmetries_;
  /// The needs after each ply's move.
  std::array<std::vector<Bits>, 64> needs_;
};

}  // namespace inarow::engine::exact

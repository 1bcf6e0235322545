#pragma once

#include <optional>

#include "engine/exact/zone_search.hpp"

namespace inarow::engine::exact {

/// Answers "can this side force a win?" as a game goes on from a start position.
///
/// Freestyle goes to ZoneSearch. Under the other rules a stone can hurt its owner, so every legal
/// move is tried, mirror images aside. The one shortcut is that a defender who holds by blocking
/// alone holds.
class Prover {
 public:
  Prover(const Position& start, window::Budget& budget, std::size_t table_bytes);

  void play(Move move) { board_.play(board_.number_of(move)); }

  /// A move that gets the side to move its way: a win if it is `attacker`, else at least a draw.
  /// The game must not be over. Nothing is returned once the budget is spent.
  [[nodiscard]] std::optional<Move> successful_move(Side attacker);
  /// A sensible legal move, for when none is better than another.
  [[nodiscard]] Move natural_move() const;

 private:
  /// Here a Proof has no zone, and its point is the board's number.
  Proof search(Side attacker, int ply);
  [[nodiscard]] bool blocking_holds(const std::vector<Symmetry>& symmetries);
  /// The legal moves that do not lose at once, most urgent first.
  [[nodiscard]] std::vector<int> sensible_moves() const;
  /// Those of `points` that are legal, most urgent first.
  [[nodiscard]] std::vector<int> in_order(std::vector<int> points) const;

  window::Budget& budget_;
  window::Board board_;
  FreePoints free_;
  /// The board's numbers for the points of `free_`.
  std::vector<int> numbers_;
  ZoneSearch zones_;
  ProofTable table_;
};

}  // namespace inarow::engine::exact

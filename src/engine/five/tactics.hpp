#pragma once

#include "engine/five/board.hpp"

// What can be proved by looking at the patterns, under every rule.
namespace inarow::engine::five {

struct QuickWin {
  Square move = kNoSquare;
  /// The mover has five within this many plies; 0 if no win was seen.
  int plies = 0;

  explicit operator bool() const { return plies != 0; }
};

/// A five, an open four, or a four-three or double three that the opponent cannot interrupt.
[[nodiscard]] QuickWin find_quick_win(const Board& board);

/// What the opponent threatens, and so which moves are worth a look.
enum class Pressure { kNone, kFourThree, kOpenFour, kFive };

/// Under pressure, a move that find_moves leaves out loses within this many plies.
[[nodiscard]] constexpr int plies_if_ignored(Pressure pressure) {
  return 8 - 2 * static_cast<int>(pressure);
}

/// Fills the empty list with legal moves, for a mover that cannot make five. Under pressure they
/// are all the defences and the mover's fours. Otherwise they are the squares near stones, and
/// find_far_moves gives the rest.
Pressure find_moves(const Board& board, SquareList& moves);
void find_far_moves(const Board& board, SquareList& moves);

/// The square that would complete a five after `side` made a four on `four`; one, if several.
[[nodiscard]] Square five_point_after(const Board& board, Side side, Square four);

/// Whether the move is a four whose block may be forbidden.
[[nodiscard]] bool may_trap(const Board& board, Square move);

}  // namespace inarow::engine::five

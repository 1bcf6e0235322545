#pragma once

#include "engine/five/tactics.hpp"

namespace inarow::engine::prove {

/// A proven win for the attacker, or none.
struct Win {
  /// The attacker's move, where the attacker is to move.
  std::int16_t move = five::kNoSquare;
  /// The five comes within this many plies.
  std::uint8_t plies = 0;
  /// The attacker's moves, without those that answer fours played only to delay.
  std::uint8_t length = 0;

  [[nodiscard]] static Win of(five::Square move, int plies, int length) {
    const auto capped = [](int count) { return static_cast<std::uint8_t>(std::min(count, 255)); };
    return {static_cast<std::int16_t>(move), capped(plies), capped(length)};
  }
  /// The attacker's win by a move that leads to this one. Blocking a four adds no length.
  [[nodiscard]] Win after_attack(five::Square attack, bool blocks_four) const {
    return of(attack, plies + 1, length + (blocks_four ? 0 : 1));
  }
  /// Makes it hold against one more defence, which `reply` beats.
  void cover(Win reply) {
    *this = of(move, std::max<int>(plies, reply.plies + 1), std::max(length, reply.length));
  }

  explicit operator bool() const { return plies != 0; }
};

[[nodiscard]] inline Win quick_win(const five::Board& board) {
  const five::QuickWin quick = five::find_quick_win(board);
  return Win::of(quick.move, quick.plies, (quick.plies + 1) / 2);
}

/// Against the moves that five::find_moves leaves out.
[[nodiscard]] inline Win win_if_ignored(five::Pressure pressure) {
  const int plies = five::plies_if_ignored(pressure);
  return Win::of(five::kNoSquare, plies, plies / 2);
}

[[nodiscard]] inline bool faces_four(const five::Board& board) {
  return board.count(board.opponent(), five::Threat::kFive) > 0;
}

[[nodiscard]] inline bool makes_four(const five::Board& board, five::Square move) {
  return board.threat(board.mover(), move) >= five::Threat::kFour;
}

}  // namespace inarow::engine::prove

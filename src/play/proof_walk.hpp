#pragma once

#include "engine/prove/proof.hpp"
#include "play/command_error.hpp"
#include "play/scene.hpp"

namespace inarow::play {

/// A proven win, against which the player tries any defence. It only keeps the moves: its owner
/// has each new defence solved. The walk rests where the defender is to move, or at its end.
class ProofWalk {
 public:
  /// `proof` is a win or a loss, with its line.
  ProofWalk(const Position& position, const engine::prove::Proof& proof);

  [[nodiscard]] const Walk& walk() const { return walk_; }
  [[nodiscard]] Side winner() const { return winner_; }
  /// Whether the last move shown is a defence that has no answer yet.
  [[nodiscard]] bool awaits_answer() const;

  [[nodiscard]] Reply defend(Point point);
  /// Takes a proof of the position shown, and ignores any but a win.
  void answer(const engine::prove::Proof& proof);
  /// Goes on in the same direction to where the walk can rest.
  [[nodiscard]] Reply go_to(int step);
  [[nodiscard]] int first_step() const { return walk_.start.to_move() == winner_ ? 1 : 0; }

 private:
  Walk walk_;
  Side winner_;
};

}  // namespace inarow::play

#pragma once

namespace inarow::engine::search {

/// For the mover. Up to kMaxEstimate either way it is an estimate, in 1/eval::kValueScale of
/// log-odds. Beyond that it is a proof, and tells how many plies from the root the game ends by.
using Score = int;
inline constexpr Score kMaxEstimate = 6000;
inline constexpr Score kWinNow = 30000;
/// Search windows stay within this, so that no bound is ever mistaken for a proof.
inline constexpr Score kWindowLimit = kMaxEstimate + 1;

[[nodiscard]] constexpr Score win_at(int ply) { return kWinNow - ply; }
[[nodiscard]] constexpr Score loss_at(int ply) { return ply - kWinNow; }
[[nodiscard]] constexpr bool is_win(Score score) { return score > kWindowLimit; }
[[nodiscard]] constexpr bool is_loss(Score score) { return score < -kWindowLimit; }
[[nodiscard]] constexpr bool is_proof(Score score) { return is_win(score) || is_loss(score); }
[[nodiscard]] constexpr int plies_to_end(Score proof) {
  return kWinNow - (proof < 0 ? -proof : proof);
}

/// In fractions of a ply, so that forcing moves can cost less than quiet ones.
using Depth = int;
inline constexpr Depth kPly = 64;
inline constexpr int kMaxPly = 120;

}  // namespace inarow::engine::search

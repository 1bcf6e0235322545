#pragma once

#include "engine/eval/network.hpp"

namespace inarow::engine::eval {

/// The features of all empty points, summed; by side, then channel. It wraps around on overflow.
using Pool = std::array<std::array<std::int16_t, kChannels>, 2>;

/// Rounded features by square, with kCoarseShift. All zero between calls.
struct CoarseFeatures {
  struct alignas(kWidth) Entry : std::array<std::uint8_t, kWidth> {};
  std::array<Entry, five::kSquareCount> entries{};
};

/// What scoring the moves of one position takes.
struct MoveQuestion {
  const Network& network;
  const five::Board& board;
  const Query& query;
  /// The squares whose features count in a move's context.
  const five::SquareList& near;
  const five::SquareList& moves;
};

/// The network's arithmetic. Every kernel gives exactly the same results.
struct Kernel {
  std::string_view name;
  /// Brings the pool past the stone that the board has just played.
  void (*update_pool)(const Network& network, const five::Board& board, Pool& pool);
  void (*hidden_layer)(const Head& head, const five::Board& board, const Pool& pool,
                       Hidden& hidden);
  void (*query_layer)(const Head& head, five::Pressure pressure, const Hidden& hidden,
                      Query& query);
  /// Gives each move's correction, in 1/kPolicyScale of log-odds.
  void (*score_moves)(const MoveQuestion& question, CoarseFeatures& scratch, int* corrections);
};

inline constexpr int kPolicyShift = 6;
static_assert(1 << kPolicyShift == kPolicyScale);
/// From a product with the query to a move score.
inline constexpr int kOwnToScore = kHeadShift + kRowShift - kPolicyShift;
inline constexpr int kContextToScore = kHeadShift + kContextShift - kContextDrop - kPolicyShift;
/// How far along each line a move's context reaches.
inline constexpr int kContextReach = 4;

[[nodiscard]] Pool fresh_pool(const Network& network, const five::Board& board);

[[nodiscard]] Kernel plain_kernel();
/// Those that this processor can run, from the fastest to the plain one.
[[nodiscard]] std::vector<Kernel> usable_kernels();

}  // namespace inarow::engine::eval

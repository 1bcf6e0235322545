// kernel_plain.cpp again, in vector instructions. Highway compiles this file once for each
// instruction set, each time in a namespace of its own.
#include "engine/eval/kernel.hpp"

// Wider or newer sets than these would add nothing to rows of 32 bytes.
#define HWY_DISABLED_TARGETS \
  (HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/eval/kernel_vector.cpp"
#include <hwy/foreach_target.h>
// Only after foreach_target.h.
#include <hwy/highway.h>

#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSSE3 || HWY_TARGET == HWY_NEON
HWY_BEFORE_NAMESPACE();
namespace inarow::engine::eval::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int8_t, kWidth> kBytes;
constexpr hn::RebindToUnsigned<decltype(kBytes)> kUnsignedBytes;
constexpr hn::Repartition<std::int16_t, decltype(kBytes)> kShorts;
constexpr hn::Repartition<std::int32_t, decltype(kBytes)> kInts;
using Bytes = hn::Vec<decltype(kBytes)>;
using Shorts = hn::Vec<decltype(kShorts)>;
using Ints = hn::Vec<decltype(kInts)>;
/// The channels in one vector: of a Row, both sides' bytes; of a Pool, one side's sums.
constexpr int kLanes = hn::MaxLanes(kShorts);

HWY_INLINE Bytes load(const Row& row, int channel) {
  return hn::Load(kBytes, reinterpret_cast<const std::int8_t*>(&row) + 2 * channel);
}
HWY_INLINE Shorts blacks(Bytes both) {
  return hn::ShiftRight<8>(hn::ShiftLeft<8>(hn::BitCast(kShorts, both)));
}
HWY_INLINE Shorts whites(Bytes both) { return hn::ShiftRight<8>(hn::BitCast(kShorts, both)); }

/// Two rows cannot overflow a byte, so only the last addition saturates.
HWY_INLINE Bytes clipped(Bytes two_rows, Bytes other_two) {
  return hn::Max(hn::SaturatedAdd(two_rows, other_two), hn::Zero(kBytes));
}

HWY_INLINE Bytes features_at(const Row* rows, const five::Board& board, five::Square square,
                             int channel) {
  return clipped(hn::Add(load(rows[board.window(square, 0)], channel),
                         load(rows[board.window(square, 1)], channel)),
                 hn::Add(load(rows[board.window(square, 2)], channel),
                         load(rows[board.window(square, 3)], channel)));
}

/// The sums of neighbouring pairs of products.
HWY_INLINE Ints pair_products(Shorts first, Shorts second) {
  Ints spare = hn::Zero(kInts);
  const Ints sum = hn::ReorderWidenMulAccumulate(kInts, first, second, hn::Zero(kInts), spare);
  return hn::RearrangeToOddPlusEven(sum, spare);
}

void update_pool(const Network& network, const five::Board& board, Pool& pool) {
  const Row* const rows = network.rows.data();
  for (int channel = 0; channel < kChannels; channel += kLanes) {
    const Bytes covered = features_at(rows, board, board.last_move(), channel);
    Shorts black = hn::Sub(hn::LoadU(kShorts, &pool[0][channel]), blacks(covered));
    Shorts white = hn::Sub(hn::LoadU(kShorts, &pool[1][channel]), whites(covered));
    for (const five::Board::Change& change : board.last_changes()) {
      const five::Square square = change.square;
      const int direction = change.direction;
      const Bytes after = load(rows[board.window(square, direction)], channel);
      const Bytes before = load(rows[change.old_window()], channel);
      const Bytes second = load(rows[board.window(square, direction ^ 1)], channel);
      const Bytes others = hn::Add(load(rows[board.window(square, direction ^ 2)], channel),
                                   load(rows[board.window(square, direction ^ 3)], channel));
      const Bytes gain = hn::Sub(clipped(hn::Add(after, second), others),
                                 clipped(hn::Add(before, second), others));
      black = hn::Add(black, blacks(gain));
      white = hn::Add(white, whites(gain));
    }
    hn::StoreU(black, kShorts, &pool[0][channel]);
    hn::StoreU(white, kShorts, &pool[1][channel]);
  }
}

/// Adds the layer's outputs to the biases in `sums`, and clips them from `least` to kHeadLimit.
template <int kInputs, int kOutputs>
HWY_INLINE void add_layer(const Layer<kInputs, kOutputs>& layer, const std::int16_t* inputs,
                          int least, std::int16_t* sums) {
  constexpr int kOutputLanes = kLanes / 2;
  constexpr int kVectors = kOutputs / kOutputLanes;
  constexpr hn::Rebind<std::int16_t, decltype(kInts)> kNarrow;
  // std::array's constructor is compiled for another target, and cannot inline NEON's vectors.
  Ints totals[kVectors];
  for (Ints& total : totals) total = hn::Zero(kInts);
  for (int input = 0; input < kInputs; input += 2) {
    std::int32_t pair = 0;
    hwy::CopyBytes<sizeof pair>(inputs + input, &pair);
    const Shorts pairs = hn::BitCast(kShorts, hn::Set(kInts, pair));
    for (int i = 0; i < kVectors; ++i) {
      const Shorts weights =
          hn::LoadU(kShorts, &layer.weights[layer.place(input, i * kOutputLanes)]);
      totals[i] = hn::Add(totals[i], pair_products(pairs, weights));
    }
  }
  for (int i = 0; i < kVectors; ++i, sums += kOutputLanes) {
    const Ints sum = hn::Add(hn::ShiftRight<kHeadShift>(totals[i]),
                             hn::PromoteTo(kInts, hn::LoadU(kNarrow, sums)));
    const Ints kept = hn::Clamp(sum, hn::Set(kInts, least), hn::Set(kInts, kHeadLimit));
    hn::StoreU(hn::DemoteTo(kNarrow, kept), kNarrow, sums);
  }
}

void hidden_layer(const Head& head, const five::Board& board, const Pool& pool, Hidden& hidden) {
  std::array<std::int16_t, kWidth> inputs;
  for (int i = 0; i < kWidth; i += kLanes) {
    const int side = index_of(i < kChannels ? board.mover() : board.waiter());
    const Shorts sums = hn::LoadU(kShorts, &pool[side][i % kChannels]);
    hn::StoreU(hn::Clamp(sums, hn::Zero(kShorts), hn::Set(kShorts, kPoolLimit)), kShorts,
               &inputs[i]);
  }
  const Hidden& mover_bias = head.mover_biases[threat_summary(board, board.mover())];
  const Hidden& waiter_bias = head.waiter_biases[threat_summary(board, board.waiter())];
  for (int i = 0; i < kHidden; i += kLanes) {
    hn::StoreU(hn::Add(hn::LoadU(kShorts, &mover_bias[i]), hn::LoadU(kShorts, &waiter_bias[i])),
               kShorts, &hidden[i]);
  }
  add_layer(head.hidden, inputs.data(), 0, hidden.data());
}

void query_layer(const Head& head, five::Pressure pressure, const Hidden& hidden, Query& query) {
  query = head.query_biases[static_cast<int>(pressure)];
  add_layer(head.query, hidden.data(), -kHeadLimit, query.data());
}

HWY_INLINE Bytes sum_along(const CoarseFeatures& coarse, five::Square move, int step, int channel) {
  Bytes sum = hn::Zero(kBytes);
  for (int offset = -kContextReach; offset <= kContextReach; ++offset) {
    const std::uint8_t* features = &coarse.entries[move + offset * step][2 * channel];
    sum = hn::SaturatedAdd(sum, hn::BitCast(kBytes, hn::Load(kUnsignedBytes, features)));
  }
  return sum;
}

HWY_INLINE int score_move(const MoveQuestion& question, const CoarseFeatures& coarse,
                          five::Square move) {
  const five::Board& board = question.board;
  const std::int16_t* const for_black =
      &question.query[board.mover() == Side::kBlack ? 0 : kChannels];
  const std::int16_t* const for_white =
      &question.query[board.mover() == Side::kBlack ? kChannels : 0];
  Ints own = hn::Zero(kInts);
  Ints context = hn::Zero(kInts);
  for (int channel = 0; channel < kChannels; channel += kLanes) {
    Shorts black = hn::Zero(kShorts);
    Shorts white = hn::Zero(kShorts);
    for (int direction = 0; direction < 4; ++direction) {
      const Bytes along = sum_along(coarse, move, five::kSteps[direction], channel);
      const Bytes gate = load(question.network.gates[board.window(move, direction)], channel);
      black = hn::Add(black, hn::Mul(blacks(along), blacks(gate)));
      white = hn::Add(white, hn::Mul(whites(along), whites(gate)));
    }
    const Bytes features = features_at(question.network.rows.data(), board, move, channel);
    own = hn::Add(
        own, hn::Add(pair_products(blacks(features), hn::LoadU(kShorts, for_black + channel)),
                     pair_products(whites(features), hn::LoadU(kShorts, for_white + channel))));
    context =
        hn::Add(context, hn::Add(pair_products(hn::ShiftRight<kContextDrop>(black),
                                               hn::LoadU(kShorts, for_black + kWidth + channel)),
                                 pair_products(hn::ShiftRight<kContextDrop>(white),
                                               hn::LoadU(kShorts, for_white + kWidth + channel))));
  }
  const Ints both = hn::Add(hn::ShiftLeft<kContextToScore - kOwnToScore>(own), context);
  return hn::GetLane(hn::SumOfLanes(kInts, both)) >> kContextToScore;
}

void score_moves(const MoveQuestion& question, CoarseFeatures& scratch, int* corrections) {
  constexpr int kDrop = kRowShift - kCoarseShift;
  const Row* const rows = question.network.rows.data();
  const auto half = hn::Set(kUnsignedBytes, (1 << kDrop) / 2);
  for (const five::Square square : question.near) {
    for (int channel = 0; channel < kChannels; channel += kLanes) {
      const auto fine =
          hn::BitCast(kUnsignedBytes, features_at(rows, question.board, square, channel));
      hn::Store(hn::ShiftRight<kDrop>(hn::Add(fine, half)), kUnsignedBytes,
                &scratch.entries[square][2 * channel]);
    }
  }
  for (const five::Square move : question.moves) {
    *corrections++ = score_move(question, scratch, move);
  }
  for (const five::Square square : question.near) {
    for (int channel = 0; channel < kChannels; channel += kLanes) {
      hn::Store(hn::Zero(kUnsignedBytes), kUnsignedBytes, &scratch.entries[square][2 * channel]);
    }
  }
}

Kernel kernel() {
  return {hwy::TargetName(HWY_TARGET), update_pool, hidden_layer, query_layer, score_moves};
}

}  // namespace
}  // namespace inarow::engine::eval::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace inarow::engine::eval {

// Highway's own dispatch would need its shared library, which takes 5 ms to start.
std::vector<Kernel> usable_kernels() {
  std::vector<Kernel> kernels;
#if HWY_TARGETS & HWY_AVX2
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
      __builtin_cpu_supports("fma")) {
    kernels.push_back(N_AVX2::kernel());
  }
#endif
#if HWY_TARGETS & HWY_SSSE3
  if (__builtin_cpu_supports("ssse3")) kernels.push_back(N_SSSE3::kernel());
#endif
#if HWY_TARGETS & HWY_NEON
  kernels.push_back(N_NEON::kernel());
#endif
  kernels.push_back(plain_kernel());
  return kernels;
}

}  // namespace inarow::engine::eval
#endif

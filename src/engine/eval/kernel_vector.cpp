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

HWY_INLINE void store_coarse(Bytes features, Coarse& coarse, int channel) {
  const auto rounded = hn::Add(hn::BitCast(kUnsignedBytes, features),
                               hn::Set(kUnsignedBytes, (1 << kCoarseDrop) / 2));
  hn::Store(hn::ShiftRight<kCoarseDrop>(rounded), kUnsignedBytes, &coarse[2 * channel]);
}

void follow_stone(const Network& network, const five::Board& board, Pool& pool,
                  CoarseField& field) {
  const Row* const rows = network.rows.data();
  for (int channel = 0; channel < kChannels; channel += kLanes) {
    const Bytes covered = features_at(rows, board, board.last_move(), channel);
    store_coarse(hn::Zero(kBytes), field[board.last_move()], channel);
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
      const Bytes features = clipped(hn::Add(after, second), others);
      const Bytes gain = hn::Sub(features, clipped(hn::Add(before, second), others));
      store_coarse(features, field[square], channel);
      black = hn::Add(black, blacks(gain));
      white = hn::Add(white, whites(gain));
    }
    hn::StoreU(black, kShorts, &pool[0][channel]);
    hn::StoreU(white, kShorts, &pool[1][channel]);
  }
}

/// Adds the layer's outputs to the biases, and clips them from `least` to kHeadLimit.
template <int kInputs, int kOutputs>
HWY_INLINE void run_layer(const Layer<kInputs, kOutputs>& layer, const std::int16_t* inputs,
                          const std::int16_t* biases, int least, std::int16_t* outputs) {
  constexpr int kOutputLanes = kLanes / 2;
  constexpr int kVectors = kOutputs / kOutputLanes;
  constexpr hn::Rebind<std::int16_t, decltype(kInts)> kNarrow;
  // std::array's constructor is compiled for another target, and cannot inline NEON's vectors.
  Ints totals[kVectors];
  for (Ints& total : totals) total = hn::Zero(kInts);
  const std::int16_t* weights = layer.weights.data();
  // Unrolled in full, GCC spills the products.
  HWY_UNROLL(2)
  for (int input = 0; input < kInputs; input += 2) {
    std::int32_t pair = 0;
    hwy::CopyBytes<sizeof pair>(inputs + input, &pair);
    const Shorts pairs = hn::BitCast(kShorts, hn::Set(kInts, pair));
    for (int i = 0; i < kVectors; ++i, weights += kLanes) {
      totals[i] = hn::Add(totals[i], pair_products(pairs, hn::LoadU(kShorts, weights)));
    }
  }
  for (int i = 0; i < kVectors; i += 2, biases += kLanes, outputs += kLanes) {
    const Shorts products =
        hn::Combine(kShorts, hn::DemoteTo(kNarrow, hn::ShiftRight<kHeadShift>(totals[i + 1])),
                    hn::DemoteTo(kNarrow, hn::ShiftRight<kHeadShift>(totals[i])));
    const Shorts sums = hn::SaturatedAdd(products, hn::LoadU(kShorts, biases));
    hn::StoreU(hn::Clamp(sums, hn::Set(kShorts, static_cast<std::int16_t>(least)),
                         hn::Set(kShorts, kHeadLimit)),
               kShorts, outputs);
  }
}

HWY_INLINE Bytes sum_along(const CoarseField& field, five::Square square, int step, int channel) {
  const Coarse* const centre = &field[square];
  Bytes sum = hn::Zero(kBytes);
  for (int offset = -kContextReach; offset <= kContextReach; ++offset) {
    const std::uint8_t* features = &centre[offset * step][2 * channel];
    sum = hn::SaturatedAdd(sum, hn::BitCast(kBytes, hn::Load(kUnsignedBytes, features)));
  }
  return sum;
}

/// A point's features, context and outlook: what a Query weighs.
HWY_INLINE void describe(const KernelInput& given, five::Square square, Query& numbers) {
  const five::Board& board = given.board;
  const int black_start = board.mover() == Side::kBlack ? 0 : kChannels;
  alignas(kWidth) std::array<std::int16_t, kWidth> inputs;
  for (int channel = 0; channel < kChannels; channel += kLanes) {
    Shorts black = hn::Zero(kShorts);
    Shorts white = hn::Zero(kShorts);
    for (int direction = 0; direction < 4; ++direction) {
      const Bytes along = sum_along(given.field, square, five::kSteps[direction], channel);
      const Bytes gate = load(given.network.gates[board.window(square, direction)], channel);
      black = hn::Add(black, hn::Mul(blacks(along), blacks(gate)));
      white = hn::Add(white, hn::Mul(whites(along), whites(gate)));
    }
    const Bytes features = features_at(given.network.rows.data(), board, square, channel);
    for (const bool is_black : {true, false}) {
      const int place = (is_black ? black_start : kChannels - black_start) + channel;
      const Shorts own =
          hn::ShiftLeft<kFeatureLift>(is_black ? blacks(features) : whites(features));
      const Shorts context = hn::ShiftRight<kContextDrop>(is_black ? black : white);
      hn::StoreU(own, kShorts, &numbers[place]);
      hn::StoreU(context, kShorts, &numbers[kWidth + place]);
      hn::StoreU(hn::Add(own, context), kShorts, &inputs[place]);
    }
  }
  run_layer(given.head.outlook, inputs.data(), given.head.outlook_biases.data(), 0,
            &numbers[2 * kWidth]);
}

HWY_INLINE void sum_sharp_points(const KernelInput& given, std::int16_t* inputs) {
  five::SquareList sharp;
  given.board.find_sharp(sharp);
  Shorts sums[kHidden / kLanes];
  for (Shorts& sum : sums) sum = hn::Zero(kShorts);
  for (const five::Square square : sharp) {
    alignas(kWidth) Query numbers;
    describe(given, square, numbers);
    for (int i = 0; i < kHidden / kLanes; ++i) {
      sums[i] = hn::SaturatedAdd(sums[i], hn::LoadU(kShorts, &numbers[2 * kWidth + i * kLanes]));
    }
  }
  for (int i = 0; i < kHidden / kLanes; ++i) {
    hn::StoreU(hn::ShiftRight<kSharpDrop>(sums[i]), kShorts, inputs + i * kLanes);
  }
}

void hidden_layers(const KernelInput& given, const Pool& pool, BothHidden& hidden) {
  const auto& [network, head, board, field] = given;
  alignas(kWidth) std::array<std::int16_t, kWidth + kHidden> inputs;
  for (int i = 0; i < kWidth; i += kLanes) {
    const int side = index_of(i < kChannels ? board.mover() : board.opponent());
    const Shorts sums = hn::LoadU(kShorts, &pool[side][i % kChannels]);
    hn::StoreU(hn::Clamp(sums, hn::Zero(kShorts), hn::Set(kShorts, kPoolLimit)), kShorts,
               &inputs[i]);
  }
  sum_sharp_points(given, &inputs[kWidth]);
  const Hidden& mover_bias = head.mover_biases[threat_summary(board, board.mover())];
  const Hidden& opponent_bias = head.opponent_biases[threat_summary(board, board.opponent())];
  for (int i = 0; i < kHidden; i += kLanes) {
    hn::StoreU(hn::Add(hn::LoadU(kShorts, &mover_bias[i]), hn::LoadU(kShorts, &opponent_bias[i])),
               kShorts, &hidden[i]);
  }
  run_layer(head.first, inputs.data(), hidden.data(), 0, hidden.data());
  run_layer(head.second, hidden.data(), head.second_biases.data(), 0, &hidden[kHidden]);
}

void query_layer(const Head& head, five::Pressure pressure, const BothHidden& hidden,
                 Query& query) {
  run_layer(head.query, hidden.data(), head.query_biases[static_cast<int>(pressure)].data(),
            -kHeadLimit, query.data());
}

void score_moves(const KernelInput& given, const Query& query, const five::SquareList& moves,
                 std::int16_t* corrections) {
  for (const five::Square move : moves) {
    alignas(kWidth) Query numbers;
    describe(given, move, numbers);
    Ints sum = hn::Zero(kInts);
    for (int i = 0; i < kQuerySize; i += kLanes) {
      sum = hn::Add(sum,
                    pair_products(hn::LoadU(kShorts, &numbers[i]), hn::LoadU(kShorts, &query[i])));
    }
    *corrections++ = narrowed(hn::GetLane(hn::SumOfLanes(kInts, sum)) >> kQueryToScore);
  }
}

Kernel kernel() {
  return {hwy::TargetName(HWY_TARGET), follow_stone, hidden_layers, query_layer, score_moves};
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

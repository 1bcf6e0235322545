// kernel_plain.cpp again, in vector instructions. Highway compiles this file once for each
// instruction set, each time in a namespace of its own.
#include "engine/eval/kernel.hpp"
#include "engine/five/row_bits.hpp"
#include "os/processor.hpp"

// Rows of 32 bytes gain nothing from wider or newer sets, short of a kernel of their own.
#define HWY_DISABLED_TARGETS \
  (HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/eval/kernel_vector.cpp"
#include <hwy/foreach_target.h>
// Only after foreach_target.h.
#include <hwy/highway.h>

#if HWY_TARGET & (HWY_AVX2 | HWY_SSSE3 | HWY_NEON | HWY_WASM)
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
/// The vectors in a Row. Loops over them go innermost, so that each row is looked up only once.
constexpr int kParts = kChannels / kLanes;

/// Of a Row or a Coarse.
template <class Channels>
HWY_INLINE Bytes load(const Channels& channels, int part) {
  return hn::Load(kBytes, reinterpret_cast<const std::int8_t*>(&channels) + 2 * kLanes * part);
}
HWY_INLINE Shorts blacks(Bytes both) {
  return hn::ShiftRight<8>(hn::ShiftLeft<8>(hn::BitCast(kShorts, both)));
}
HWY_INLINE Shorts whites(Bytes both) { return hn::ShiftRight<8>(hn::BitCast(kShorts, both)); }

/// Two rows cannot overflow a byte, so only the last addition saturates.
HWY_INLINE Bytes clipped(Bytes two_rows, Bytes other_two) {
  return hn::Max(hn::SaturatedAdd(two_rows, other_two), hn::Zero(kBytes));
}

/// A point's row in each direction.
using Rows = std::array<const Row*, 4>;

HWY_INLINE Rows rows_at(const Row* rows, const five::Board& board, five::Square square) {
  return {rows + board.window(square, 0), rows + board.window(square, 1),
          rows + board.window(square, 2), rows + board.window(square, 3)};
}

HWY_INLINE Bytes features_of(const Rows& rows, int part) {
  return clipped(hn::Add(load(*rows[0], part), load(*rows[1], part)),
                 hn::Add(load(*rows[2], part), load(*rows[3], part)));
}

/// The sums of neighbouring pairs of products.
HWY_INLINE Ints pair_products(Shorts first, Shorts second) {
  Ints spare = hn::Zero(kInts);
  const Ints sum = hn::ReorderWidenMulAccumulate(kInts, first, second, hn::Zero(kInts), spare);
  return hn::RearrangeToOddPlusEven(sum, spare);
}

HWY_INLINE void store_coarse(Bytes features, Coarse& coarse, int part) {
  const auto rounded = hn::Add(hn::BitCast(kUnsignedBytes, features),
                               hn::Set(kUnsignedBytes, (1 << kCoarseDrop) / 2));
  hn::Store(hn::ShiftRight<kCoarseDrop>(rounded), kUnsignedBytes, &coarse[2 * kLanes * part]);
}

void follow_stone(const Network& network, const five::Board& board, Pool& pool, CoarseField& field,
                  Overwritten& old) {
  const Row* const rows = network.rows.data();
  const Rows covered_rows = rows_at(rows, board, board.last_move());
  int count = 0;
  old.keep(count++, field, board.last_move());
  Shorts black[kParts];
  Shorts white[kParts];
  for (int part = 0; part < kParts; ++part) {
    const Bytes covered = features_of(covered_rows, part);
    store_coarse(hn::Zero(kBytes), field[board.last_move()], part);
    black[part] = hn::Sub(hn::LoadU(kShorts, &pool[0][part * kLanes]), blacks(covered));
    white[part] = hn::Sub(hn::LoadU(kShorts, &pool[1][part * kLanes]), whites(covered));
  }
  for (const five::Board::Change& change : board.last_changes()) {
    const five::Square square = change.square();
    old.keep(count++, field, square);
    const Row& before = rows[change.old_window()];
    const Row& after = rows[board.window(change.slot)];
    const Row& second = rows[board.window(change.slot ^ 1)];
    const Row& third = rows[board.window(change.slot ^ 2)];
    const Row& fourth = rows[board.window(change.slot ^ 3)];
    for (int part = 0; part < kParts; ++part) {
      const Bytes beside = load(second, part);
      const Bytes others = hn::Add(load(third, part), load(fourth, part));
      const Bytes features = clipped(hn::Add(load(after, part), beside), others);
      const Bytes gain = hn::Sub(features, clipped(hn::Add(load(before, part), beside), others));
      store_coarse(features, field[square], part);
      black[part] = hn::Add(black[part], blacks(gain));
      white[part] = hn::Add(white[part], whites(gain));
    }
  }
  old.count = count;
  for (int part = 0; part < kParts; ++part) {
    hn::StoreU(black[part], kShorts, &pool[0][part * kLanes]);
    hn::StoreU(white[part], kShorts, &pool[1][part * kLanes]);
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

/// By side, then part. A struct would have a constructor, which cannot inline NEON's vectors.
using Sides = Shorts[2][kParts];

/// Adds coarse features times their factors, of which Black's are those of `black_role`.
HWY_INLINE void add_weighed(Bytes coarse, const Factors& factors, int black_role, int part,
                            Sides& sums) {
  const Shorts black = hn::And(hn::BitCast(kShorts, coarse), hn::Set(kShorts, 0xFF));
  const auto of = [&](int role)
                      HWY_ATTR { return hn::Load(kShorts, &factors[role][part * kLanes]); };
  sums[0][part] = hn::Add(sums[0][part], hn::Mul(black, of(black_role)));
  sums[1][part] = hn::Add(sums[1][part], hn::Mul(whites(coarse), of(1 - black_role)));
}

#if HWY_TARGET & (HWY_AVX2 | HWY_SSSE3)
/// The sums of neighbouring pairs of products. Highway 1.0 lacks these two instructions.
HWY_INLINE Shorts byte_products(Bytes not_negative, Bytes other) {
#if HWY_TARGET == HWY_AVX2
  return Shorts{_mm256_maddubs_epi16(not_negative.raw, other.raw)};
#else
  return Shorts{_mm_maddubs_epi16(not_negative.raw, other.raw)};
#endif
}
/// Undoes the interleaving, and saturates.
HWY_INLINE Bytes packed(Shorts low, Shorts high) {
#if HWY_TARGET == HWY_AVX2
  return Bytes{_mm256_packs_epi16(low.raw, high.raw)};
#else
  return Bytes{_mm_packs_epi16(low.raw, high.raw)};
#endif
}

/// The weighed features along one line, clipped. This way takes two cells at a time.
HWY_INLINE void sum_along(const KernelInput& given, five::Square square, int direction,
                          Sides& along) {
  const Coarse* const centre = &given.field[square];
  const PairedRays::Pairs* const rays = given.paired_rays.of(given.board.mover(), direction);
  const auto window = static_cast<unsigned>(given.board.window(square, direction));
  const Shorts half = hn::Set(kShorts, (1 << kRayShift) / 2);
  const auto start = [&](Bytes widened) HWY_ATTR {
    return hn::Add(hn::ShiftLeft<kRayShift>(hn::BitCast(kShorts, widened)), half);
  };
  for (int part = 0; part < kParts; ++part) {
    Shorts low = start(hn::InterleaveLower(kBytes, load(*centre, part), hn::Zero(kBytes)));
    Shorts high = start(hn::InterleaveUpper(kBytes, load(*centre, part), hn::Zero(kBytes)));
    const auto add_ray = [&](const PairedRays::Pairs& pairs, int step) HWY_ATTR {
      for (int i = 0; i < kRayLength / 2; ++i) {
        const Bytes inner = load(centre[(2 * i + 1) * step], part);
        const Bytes outer = load(centre[(2 * i + 2) * step], part);
        low = hn::Add(
            low, byte_products(hn::InterleaveLower(kBytes, inner, outer), load(pairs[i][0], part)));
        high = hn::Add(high, byte_products(hn::InterleaveUpper(kBytes, inner, outer),
                                           load(pairs[i][1], part)));
      }
    };
    add_ray(rays[window / kRayCount], -five::kSteps[direction]);
    add_ray(rays[window % kRayCount], five::kSteps[direction]);
    const Bytes both =
        hn::Max(packed(hn::ShiftRight<kRayShift>(low), hn::ShiftRight<kRayShift>(high)),
                hn::Set(kBytes, -kFeatureLimit));
    along[0][part] = blacks(both);
    along[1][part] = whites(both);
  }
}
#else
HWY_INLINE void sum_along(const KernelInput& given, five::Square square, int direction,
                          Sides& along) {
  const Coarse* const centre = &given.field[square];
  const int black_role = index_of(given.board.mover());
  const Shorts half = hn::Set(kShorts, (1 << kRayShift) / 2);
  for (int part = 0; part < kParts; ++part) {
    along[0][part] = hn::Add(hn::ShiftLeft<kRayShift>(blacks(load(*centre, part))), half);
    along[1][part] = hn::Add(hn::ShiftLeft<kRayShift>(whites(load(*centre, part))), half);
  }
  for (const Ray ray : rays_from(given.board, square, direction)) {
    const Factors* const cells = &given.network.neighbours.rays[ray.first_cell];
    for (int i = 0; i < kRayLength; ++i) {
      for (int part = 0; part < kParts; ++part) {
        add_weighed(load(centre[(i + 1) * ray.step], part), cells[i], black_role, part, along);
      }
    }
  }
  for (auto& side : along) {
    for (Shorts& sum : side) {
      sum = hn::Clamp(hn::ShiftRight<kRayShift>(sum), hn::Set(kShorts, -kFeatureLimit),
                      hn::Set(kShorts, kFeatureLimit));
    }
  }
}
#endif

HWY_INLINE void find_context(const KernelInput& given, five::Square square, Sides& lines) {
  const Neighbours& neighbours = given.network.neighbours;
  const Coarse* const centre = &given.field[square];
  const int black_role = index_of(given.board.mover());
  Sides knights;
  for (int part = 0; part < kParts; ++part) {
    lines[0][part] = lines[1][part] = hn::Zero(kShorts);
    knights[0][part] = knights[1][part] = hn::Zero(kShorts);
  }
  HWY_UNROLL(4)
  for (int direction = 0; direction < 4; ++direction) {
    Sides along;
    sum_along(given, square, direction, along);
    const Row& gates = given.network.gates[given.board.window(square, direction)];
    for (int part = 0; part < kParts; ++part) {
      const Bytes gate = load(gates, part);
      lines[0][part] = hn::Add(lines[0][part], hn::Mul(along[0][part], blacks(gate)));
      lines[1][part] = hn::Add(lines[1][part], hn::Mul(along[1][part], whites(gate)));
    }
  }
  const auto joined = [](Shorts first, Shorts second) HWY_ATTR {
    return hn::Add(hn::ShiftRight<kContextDrop>(first), hn::ShiftRight<kContextDrop>(second));
  };
  for (int part = 0; part < kParts; ++part) {
    Bytes around = hn::Zero(kBytes);
    for (const int step : kKnightSteps) around = hn::SaturatedAdd(around, load(centre[step], part));
    add_weighed(around, neighbours.knights, black_role, part, knights);
    lines[0][part] = joined(lines[0][part], knights[0][part]);
    lines[1][part] = joined(lines[1][part], knights[1][part]);
  }
}

/// A point's features, context and outlook: what a Query weighs.
HWY_INLINE void describe(const KernelInput& given, five::Square square, Query& numbers) {
  const five::Board& board = given.board;
  Sides contexts;
  find_context(given, square, contexts);
  const Rows rows = rows_at(given.network.rows.data(), board, square);
  const int black_start = board.mover() == Side::kBlack ? 0 : kChannels;
  alignas(kWidth) std::array<std::int16_t, kWidth> inputs;
  for (int part = 0; part < kParts; ++part) {
    const Bytes features = features_of(rows, part);
    for (const bool is_black : {true, false}) {
      const int place = (is_black ? black_start : kChannels - black_start) + part * kLanes;
      const Shorts own =
          hn::ShiftLeft<kFeatureLift>(is_black ? blacks(features) : whites(features));
      const Shorts context = contexts[is_black ? 0 : 1][part];
      hn::StoreU(own, kShorts, &numbers[place]);
      hn::StoreU(context, kShorts, &numbers[kWidth + place]);
      hn::StoreU(hn::Add(own, context), kShorts, &inputs[place]);
    }
  }
  run_layer(given.head.outlook, inputs.data(), given.head.outlook_biases.data(), 0,
            &numbers[2 * kWidth]);
}

/// As Board::find_sharp, two rows at a time.
HWY_INLINE void find_sharp(const five::Board& board, five::SquareList& sharp) {
  const auto all = [](five::Threat threat)
                       HWY_ATTR { return hn::Set(kBytes, static_cast<std::int8_t>(threat)); };
  const auto sharp_for = [&](Side side, five::Square first) HWY_ATTR {
    const Bytes threats =
        hn::LoadU(kBytes, reinterpret_cast<const std::int8_t*>(&board.threats(side)[first]));
    return hn::AndNot(hn::Eq(threats, all(five::Threat::kFour)),
                      hn::Gt(threats, all(five::Threat::kOpenThree)));
  };
  const five::Square end = five::kOrigin + board.rules().height() * five::kStride;
  five::RowBits rows;
  for (five::Square row = five::kOrigin; row < end; row += 2 * five::kStride) {
    std::uint64_t hits = 0;
    for (int start = 0; start < 2 * five::kStride; start += 2 * kLanes) {
      std::uint64_t bits = 0;
      hn::StoreMaskBits(
          kBytes,
          hn::Or(sharp_for(Side::kBlack, row + start), sharp_for(Side::kWhite, row + start)),
          reinterpret_cast<std::uint8_t*>(&bits));
      hits |= bits << start;
    }
    rows.add(row, hits);
  }
  rows.list(sharp);
}

HWY_INLINE void sum_sharp_points(const KernelInput& given, Descriptions& described,
                                 std::int16_t* inputs) {
  five::SquareList sharp;
  find_sharp(given.board, sharp);
  Shorts sums[kHidden / kLanes];
  for (Shorts& sum : sums) sum = hn::Zero(kShorts);
  for (const five::Square square : sharp) {
    Query& numbers = described.add(square);
    describe(given, square, numbers);
    for (int i = 0; i < kHidden / kLanes; ++i) {
      sums[i] = hn::SaturatedAdd(sums[i], hn::LoadU(kShorts, &numbers[2 * kWidth + i * kLanes]));
    }
  }
  for (int i = 0; i < kHidden / kLanes; ++i) {
    hn::StoreU(hn::ShiftRight<kSharpDrop>(sums[i]), kShorts, inputs + i * kLanes);
  }
}

void hidden_layers(const KernelInput& given, const Pool& pool, Descriptions& sharp,
                   BothHidden& hidden) {
  const Head& head = given.head;
  const five::Board& board = given.board;
  alignas(kWidth) std::array<std::int16_t, kWidth + kHidden> inputs;
  for (int i = 0; i < kWidth; i += kLanes) {
    const int side = index_of(i < kChannels ? board.mover() : board.opponent());
    const Shorts sums = hn::LoadU(kShorts, &pool[side][i % kChannels]);
    hn::StoreU(hn::Clamp(sums, hn::Zero(kShorts), hn::Set(kShorts, kPoolLimit)), kShorts,
               &inputs[i]);
  }
  sum_sharp_points(given, sharp, &inputs[kWidth]);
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

void score_moves(const KernelInput& given, const Descriptions& known, const Query& query,
                 const five::SquareList& moves, std::int16_t* corrections) {
  for (const five::Square move : moves) {
    alignas(kWidth) Query fresh;
    const Query* const found = known.find(move);
    if (found == nullptr) describe(given, move, fresh);
    const Query& numbers = found != nullptr ? *found : fresh;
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
  if (const auto widest = avx512_kernel()) kernels.push_back(*widest);
#if HWY_TARGETS & HWY_AVX2
  if (os::has_avx2()) kernels.push_back(N_AVX2::kernel());
#endif
#if HWY_TARGETS & HWY_SSSE3
  if (os::has_ssse3()) kernels.push_back(N_SSSE3::kernel());
#endif
#if HWY_TARGETS & HWY_NEON
  kernels.push_back(N_NEON::kernel());
#endif
#if HWY_TARGETS & HWY_WASM
  kernels.push_back(N_WASM::kernel());
#endif
  kernels.push_back(plain_kernel());
  return kernels;
}

}  // namespace inarow::engine::eval
#endif

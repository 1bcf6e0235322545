// kernel_plain.cpp again, for AVX-512, where one vector holds both sides' channels. Highway 1.0
// lacks the byte permutes and fused products that make it pay.
#include "engine/eval/kernel.hpp"

#if defined(__x86_64__) && !defined(_MSC_VER)
// GCC 12 warns of the undefined vectors in its own header.
#pragma GCC diagnostic ignored "-Wuninitialized"
#include <hwy/base.h>
#include <immintrin.h>

#include <atomic>
#include <numeric>

#include "os/processor.hpp"

namespace inarow::engine::eval::avx512 {
namespace {

/// The byte of a Row that a lane of a Pair's products stands for, and also the other way round.
constexpr int paired(int lane) { return lane % 8 + lane / 16 * 8 + lane / 8 % 2 * 16; }

/// Takes bytes in turn from the two halves of a vector, in the order of a Pair.
constexpr auto kInterleaving = [] {
  std::array<std::uint8_t, 2 * kWidth> from{};
  for (int i = 0; i < 2 * kWidth; ++i) from[i] = paired(i / 2) + i % 2 * kWidth;
  return from;
}();

/// By the side whose channels come first: where a Row has each input of the head.
constexpr auto kInputsInRow = [] {
  std::array<std::array<std::int16_t, kWidth>, 2> from{};
  for (int side = 0; side < 2; ++side) {
    for (int i = 0; i < kWidth; ++i) from[side][i] = i % kChannels * 2 + (i / kChannels ^ side);
  }
  return from;
}();

constexpr auto kInputsInPair = [] {
  auto from = kInputsInRow;
  for (auto& side : from) std::ranges::transform(side, side.begin(), paired);
  return from;
}();

constexpr auto kColumns = [] {
  std::array<std::uint8_t, 2 * five::kStride> columns{};
  std::iota(columns.begin(), columns.end(), 0);
  return columns;
}();

}  // namespace
}  // namespace inarow::engine::eval::avx512

HWY_PUSH_ATTRIBUTES("bmi,bmi2,popcnt,avx512vl,avx512bw,avx512vbmi,avx512vbmi2,avx512vnni")
namespace inarow::engine::eval::avx512 {
namespace {

/// A Row or a Coarse.
using Bytes = __m256i;
using Shorts = __m512i;
using Ints = __m512i;
static_assert(sizeof(Row) == sizeof(Bytes) && sizeof(Hidden) == sizeof(Shorts));

HWY_INLINE Bytes load_bytes(const void* from) {
  return _mm256_load_si256(static_cast<const Bytes*>(from));
}
HWY_INLINE Shorts load(const void* from) { return _mm512_loadu_si512(from); }
HWY_INLINE void store(Shorts numbers, void* to) { _mm512_storeu_si512(to, numbers); }
HWY_INLINE Shorts all(int number) { return _mm512_set1_epi16(static_cast<std::int16_t>(number)); }
HWY_INLINE Shorts add(Shorts first, Shorts second) { return _mm512_add_epi16(first, second); }
HWY_INLINE Shorts clamped(Shorts numbers, int least, int most) {
  return _mm512_min_epi16(_mm512_max_epi16(numbers, all(least)), all(most));
}
HWY_INLINE Shorts widened(Bytes bytes) { return _mm512_cvtepi8_epi16(bytes); }
HWY_INLINE Shorts widened_as_pair(const void* row) {
  return widened(_mm256_permute4x64_epi64(load_bytes(row), 0b11'01'10'00));
}
/// From the order of a Row to that of a Pool or of the head's inputs.
HWY_INLINE Shorts by_side(Shorts numbers, Side first) {
  return _mm512_permutexvar_epi16(load(&kInputsInRow[index_of(first)]), numbers);
}

HWY_INLINE Bytes sum_of(const Row& first, const Row& second) {
  return _mm256_add_epi8(load_bytes(&first), load_bytes(&second));
}

/// Two rows cannot overflow a byte, so only the last addition saturates.
HWY_INLINE Bytes clipped(Bytes two_rows, Bytes other_two) {
  return _mm256_max_epi8(_mm256_adds_epi8(two_rows, other_two), _mm256_setzero_si256());
}

HWY_INLINE Bytes features_at(const RowTable& rows, const five::Board& board, five::Square square) {
  return clipped(sum_of(rows[board.window(square, 0)], rows[board.window(square, 1)]),
                 sum_of(rows[board.window(square, 2)], rows[board.window(square, 3)]));
}

HWY_INLINE void store_coarse(Bytes features, Coarse& coarse) {
  const Bytes rounded = _mm256_add_epi8(features, _mm256_set1_epi8((1 << kCoarseDrop) / 2));
  _mm256_store_si256(reinterpret_cast<Bytes*>(&coarse),
                     _mm256_and_si256(_mm256_srli_epi16(rounded, kCoarseDrop),
                                      _mm256_set1_epi8(0xFF >> kCoarseDrop)));
}

void follow_stone(const Network& network, const five::Board& board, Pool& pool, CoarseField& field,
                  Overwritten& old) {
  const RowTable& rows = network.rows;
  Shorts loss = widened(features_at(rows, board, board.last_move()));
  int count = 0;
  old.keep(count++, field, board.last_move());
  field[board.last_move()] = {};
  for (const five::Board::Change& change : board.last_changes()) {
    const five::Square square = change.square();
    const Row& beside = rows[board.window(change.slot ^ 1)];
    const Bytes others =
        sum_of(rows[board.window(change.slot ^ 2)], rows[board.window(change.slot ^ 3)]);
    const Bytes before = clipped(sum_of(rows[change.old_window()], beside), others);
    const Bytes after = clipped(sum_of(rows[board.window(change.slot)], beside), others);
    loss = add(loss, widened(_mm256_sub_epi8(before, after)));
    old.keep(count++, field, square);
    store_coarse(after, field[square]);
  }
  old.count = count;
  store(_mm512_sub_epi16(load(&pool), by_side(loss, Side::kBlack)), &pool);
}

/// One vector of the layer's outputs, from `first` on, added to their biases and clipped.
template <int kInputs, int kOutputs>
HWY_INLINE Shorts run_layer(const Layer<kInputs, kOutputs>& layer, const std::int16_t* inputs,
                            Shorts biases, int least, int first = 0) {
  // Makes the compiler broadcast the inputs from memory, which is far cheaper than from a vector.
  std::atomic_signal_fence(std::memory_order_seq_cst);
  // Two sums for each output, so that a product need not wait for the one before.
  Ints low[2] = {};
  Ints high[2] = {};
#pragma GCC unroll 32
  for (int input = 0; input < kInputs; input += 2) {
    std::int32_t pair = 0;
    hwy::CopyBytes<sizeof pair>(inputs + input, &pair);
    const Shorts pairs = _mm512_set1_epi32(pair);
    const std::int16_t* const weights = &layer.weights[layer.place(input, first)];
    const int turn = input / 2 % 2;
    low[turn] = _mm512_dpwssd_epi32(low[turn], pairs, load(weights));
    high[turn] = _mm512_dpwssd_epi32(high[turn], pairs, load(weights + kHidden));
  }
  const Shorts packed =
      _mm512_packs_epi32(_mm512_srai_epi32(_mm512_add_epi32(low[0], low[1]), kHeadShift),
                         _mm512_srai_epi32(_mm512_add_epi32(high[0], high[1]), kHeadShift));
  const Shorts products =
      _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), packed);
  return clamped(_mm512_adds_epi16(products, biases), least, kHeadLimit);
}

/// A ray's weighed features, in the order of a Pair.
HWY_INLINE Shorts sum_ray(const Coarse* centre, int step, const PairedRays::Pairs& pairs) {
  Shorts sums = all(0);
  for (int i = 0; i < kRayLength / 2; ++i) {
    const __m512i cells =
        _mm512_inserti64x4(_mm512_castsi256_si512(load_bytes(centre + (2 * i + 1) * step)),
                           load_bytes(centre + (2 * i + 2) * step), 1);
    const __m512i in_turn = _mm512_permutexvar_epi8(load(&kInterleaving), cells);
    sums = add(sums, _mm512_maddubs_epi16(in_turn, load(&pairs[i])));
  }
  return sums;
}

/// In the order of the head's inputs.
HWY_INLINE Shorts context_at(const KernelInput& given, five::Square square) {
  const Side mover = given.board.mover();
  const Coarse* const centre = &given.field[square];
  const Shorts start =
      add(_mm512_slli_epi16(widened_as_pair(centre), kRayShift), all((1 << kRayShift) / 2));
  Shorts lines = all(0);
#pragma GCC unroll 4
  for (int direction = 0; direction < 4; ++direction) {
    const PairedRays::Pairs* const rays = given.paired_rays.of(mover, direction);
    const auto window = static_cast<unsigned>(given.board.window(square, direction));
    const int step = five::kSteps[direction];
    const Shorts both = add(sum_ray(centre, -step, rays[window / kRayCount]),
                            sum_ray(centre, step, rays[window % kRayCount]));
    const Shorts along =
        clamped(_mm512_srai_epi16(add(start, both), kRayShift), -kFeatureLimit, kFeatureLimit);
    lines = add(lines, _mm512_mullo_epi16(along, widened_as_pair(&given.network.gates[window])));
  }
  lines = _mm512_permutexvar_epi16(load(&kInputsInPair[index_of(mover)]), lines);
  Bytes around = _mm256_setzero_si256();
  for (const int step : kKnightSteps) around = _mm256_adds_epi8(around, load_bytes(centre + step));
  const Shorts knights =
      _mm512_mullo_epi16(by_side(widened(around), mover), load(&given.network.neighbours.knights));
  return add(_mm512_srai_epi16(lines, kContextDrop), _mm512_srai_epi16(knights, kContextDrop));
}

/// A point's features, context and outlook: what a Query weighs.
HWY_INLINE void describe(const KernelInput& given, five::Square square, Query& numbers) {
  const Shorts features = widened(features_at(given.network.rows, given.board, square));
  const Shorts own = _mm512_slli_epi16(by_side(features, given.board.mover()), kFeatureLift);
  const Shorts context = context_at(given, square);
  store(own, &numbers[0]);
  store(context, &numbers[kWidth]);
  std::int16_t* const outlook = &numbers[2 * kWidth];
  store(add(own, context), outlook);
  store(run_layer(given.head.outlook, outlook, load(&given.head.outlook_biases), 0), outlook);
}

HWY_INLINE __m512i all(five::Threat threat) { return _mm512_set1_epi8(static_cast<char>(threat)); }

/// As Board::find_sharp, for one side and two rows.
HWY_INLINE std::uint64_t sharp_from(const five::Threat& first) {
  const __m512i threats = load(&first);
  return _mm512_mask_cmpneq_epi8_mask(
      _mm512_cmpgt_epi8_mask(threats, all(five::Threat::kOpenThree)), threats,
      all(five::Threat::kFour));
}

HWY_INLINE Shorts sum_sharp_points(const KernelInput& given, Descriptions& described) {
  const five::Board& board = given.board;
  const five::Square end = five::kOrigin + board.rules().height() * five::kStride;
  std::array<std::int16_t, kMaxPoints + kColumns.size()> sharp;
  int count = 0;
  for (five::Square row = five::kOrigin; row < end; row += 2 * five::kStride) {
    const std::uint64_t hits =
        sharp_from(board.threats(Side::kBlack)[row]) | sharp_from(board.threats(Side::kWhite)[row]);
    const __m512i columns = _mm512_maskz_compress_epi8(hits, load(&kColumns));
    store(add(all(row), widened(_mm512_castsi512_si256(columns))), &sharp[count]);
    store(add(all(row), widened(_mm512_extracti64x4_epi64(columns, 1))), &sharp[count + kWidth]);
    count += static_cast<int>(_mm_popcnt_u64(hits));
  }
  Shorts sums = all(0);
  for (const five::Square square : std::span(sharp).first(count)) {
    Query& numbers = described.add(square);
    describe(given, square, numbers);
    sums = _mm512_adds_epi16(sums, load(&numbers[2 * kWidth]));
  }
  return _mm512_srai_epi16(sums, kSharpDrop);
}

void hidden_layers(const KernelInput& given, const Pool& pool, Descriptions& sharp,
                   BothHidden& hidden) {
  const Head& head = given.head;
  const five::Board& board = given.board;
  const Shorts biases = add(load(&head.mover_biases[threat_summary(board, board.mover())]),
                            load(&head.opponent_biases[threat_summary(board, board.opponent())]));
  Shorts sums = clamped(load(&pool), 0, kPoolLimit);
  if (board.mover() == Side::kWhite) sums = _mm512_shuffle_i64x2(sums, sums, 0b01'00'11'10);
  // The first layer's inputs wait where the outputs will go.
  store(sums, &hidden[0]);
  store(sum_sharp_points(given, sharp), &hidden[kWidth]);
  store(run_layer(head.first, hidden.data(), biases, 0), &hidden[0]);
  store(run_layer(head.second, hidden.data(), load(&head.second_biases), 0), &hidden[kHidden]);
}

void query_layer(const Head& head, five::Pressure pressure, const BothHidden& hidden,
                 Query& query) {
  const Query& biases = head.query_biases[static_cast<int>(pressure)];
  for (int first = 0; first < kQuerySize; first += kHidden) {
    store(run_layer(head.query, hidden.data(), load(&biases[first]), -kHeadLimit, first),
          &query[first]);
  }
}

void score_moves(const KernelInput& given, const Descriptions& known, const Query& query,
                 const five::SquareList& moves, std::int16_t* corrections) {
  for (const five::Square move : moves) {
    alignas(Shorts) Query fresh;
    const Query* const found = known.find(move);
    if (found == nullptr) describe(given, move, fresh);
    const Query& numbers = found != nullptr ? *found : fresh;
    Ints sums = all(0);
    for (int i = 0; i < kQuerySize; i += kHidden) {
      sums = _mm512_dpwssd_epi32(sums, load(&numbers[i]), load(&query[i]));
    }
    *corrections++ = narrowed(_mm512_reduce_add_epi32(sums) >> kQueryToScore);
  }
}

}  // namespace
}  // namespace inarow::engine::eval::avx512
HWY_POP_ATTRIBUTES

namespace inarow::engine::eval {

std::optional<Kernel> avx512_kernel() {
  if (!os::has_avx512()) return std::nullopt;
  return Kernel{"AVX-512", avx512::follow_stone, avx512::hidden_layers, avx512::query_layer,
                avx512::score_moves};
}

}  // namespace inarow::engine::eval
#else
std::optional<inarow::engine::eval::Kernel> inarow::engine::eval::avx512_kernel() { return {}; }
#endif

#pragma once

#include <optional>
#include <vector>

#include "engine/eval/network.hpp"
#include "engine/eval/paired_rays.hpp"

namespace inarow::engine::eval {

/// The features of all empty points, summed; by side, then channel. It wraps around on overflow.
using Pool = std::array<std::array<std::int16_t, kChannels>, 2>;

/// One point's features, rounded to kCoarseShift and laid out like a Row.
struct alignas(kWidth) Coarse : std::array<std::uint8_t, kWidth> {};
/// By square; zero where it is not empty.
using CoarseField = std::array<Coarse, five::kSquareCount>;

/// What one stone overwrote in the field.
struct Overwritten {
  std::array<Coarse, five::Board::kMaxNeighbours + 1> entries;
  std::array<std::uint16_t, five::Board::kMaxNeighbours + 1> squares;
  int count;

  void keep(int place, const CoarseField& field, five::Square square) {
    squares[place] = static_cast<std::uint16_t>(square);
    entries[place] = field[square];
  }
};

/// What judging the points of one position takes.
struct KernelInput {
  const Network& network;
  const PairedRays& paired_rays;
  const Head& head;
  const five::Board& board;
  const CoarseField& field;
};

/// The features, context and outlook of a position's sharp points, which are often its moves too.
class Descriptions {
 public:
  void clear() { squares_.clear(); }
  /// Gives the place to write to.
  [[nodiscard]] Query& add(five::Square square) {
    places_[square] = static_cast<std::int16_t>(squares_.size());
    squares_.add(square);
    return numbers_[places_[square]];
  }
  /// Null if it has not been added.
  [[nodiscard]] const Query* find(five::Square square) const {
    const int place = places_[square];
    return place < squares_.size() && squares_[place] == square ? &numbers_[place] : nullptr;
  }

 private:
  alignas(2 * kWidth) std::array<Query, kMaxPoints> numbers_;
  five::SquareList squares_;
  std::array<std::int16_t, five::kSquareCount> places_{};
};

/// The network's arithmetic. Every kernel gives exactly the same results.
struct Kernel {
  std::string_view name;
  /// Brings the pool and the field past the stone that the board has just played. Fills `old`.
  void (*follow_stone)(const Network& network, const five::Board& board, Pool& pool,
                       CoarseField& field, Overwritten& old);
  /// It may add to `sharp`, which must be empty, for the sake of score_moves.
  void (*hidden_layers)(const KernelInput& given, const Pool& pool, Descriptions& sharp,
                        BothHidden& hidden);
  void (*query_layer)(const Head& head, five::Pressure pressure, const BothHidden& hidden,
                      Query& query);
  /// Gives each move's correction, in 1/kPolicyScale of log-odds. `known` is empty or of this
  /// position.
  void (*score_moves)(const KernelInput& given, const Descriptions& known, const Query& query,
                      const five::SquareList& moves, std::int16_t* corrections);
};

inline constexpr int kPolicyShift = 6;
static_assert(1 << kPolicyShift == kPolicyScale);
/// Brings features to kHeadShift, the scale of contexts and outlooks.
inline constexpr int kFeatureLift = kHeadShift - kRowShift;
inline constexpr int kCoarseDrop = kRowShift - kCoarseShift;
/// From a product with the query to a move score.
inline constexpr int kQueryToScore = 2 * kHeadShift - kPolicyShift;

[[nodiscard]] constexpr std::int16_t narrowed(int number) {
  return static_cast<std::int16_t>(std::clamp(number, INT16_MIN, INT16_MAX));
}

/// Works out the pool and the field from the whole board.
void start_afresh(const Network& network, const five::Board& board, Pool& pool, CoarseField& field);

[[nodiscard]] Kernel plain_kernel();
/// If this processor can run it.
[[nodiscard]] std::optional<Kernel> avx512_kernel();
/// Those that this processor can run, from the fastest to the plain one.
[[nodiscard]] std::vector<Kernel> usable_kernels();

}  // namespace inarow::engine::eval

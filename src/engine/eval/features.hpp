#pragma once

#include "engine/five/tactics.hpp"

// What the fitted tables look at. Play and training share this file; changing it changes the
// format of the tables.
namespace inarow::engine::eval {

/// A position's value and a move's score are sums of weights, in these units per unit of log-odds.
inline constexpr int kValueScale = 256;
inline constexpr int kPolicyScale = 64;

/// A bit for each of the counted threats, short of five, that a side has somewhere.
inline constexpr int kSummaryBits = 6;
inline constexpr int kSummaryCount = 1 << kSummaryBits;
/// Offsets up to 5 each way with symmetry removed, and one for all that is further.
inline constexpr int kRelationCount = 22;
inline constexpr int kStanceCount = 4;
inline constexpr int kEdgeSteps = five::Board::kMostMargin + 1;

/// A run of weights within one side's tables.
struct Section {
  int start;
  int size;

  [[nodiscard]] constexpr Section next(int count) const { return {start + size, count}; }
};

// The value of a position.
inline constexpr Section kMoverCodes{0, five::kCodeCount};
inline constexpr Section kOpponentCodes = kMoverCodes.next(five::kCodeCount);
inline constexpr Section kSummaries = kOpponentCodes.next(kSummaryCount * kSummaryCount);
// The score of a move. Codes have one table for free play and one for defence.
inline constexpr Section kBuilds = kSummaries.next(2 * five::kCodeCount);
inline constexpr Section kBlocks = kBuilds.next(2 * five::kCodeCount);
inline constexpr Section kThreatPairs =
    kBlocks.next(kStanceCount * five::kThreatCount * five::kThreatCount);
inline constexpr Section kNearLast = kThreatPairs.next(kRelationCount * five::kThreatCount);
inline constexpr Section kNearPrevious = kNearLast.next(kRelationCount * five::kThreatCount);
inline constexpr Section kEdges = kNearPrevious.next(kEdgeSteps * kEdgeSteps);
inline constexpr int kWeightCount = kEdges.next(0).start;

[[nodiscard]] inline int threat_summary(const five::Board& board, Side side) {
  int summary = 0;
  for (int bit = 0; bit < kSummaryBits; ++bit) {
    const auto threat =
        static_cast<five::Threat>(static_cast<int>(five::Board::kLeastCounted) + bit);
    summary |= static_cast<int>(board.count(side, threat) != 0) << bit;
  }
  return summary;
}

/// Prices the initiative. The rest of a position's value is a weight for each side's code at each
/// empty point, which the board sums as it goes.
[[nodiscard]] inline int summary_feature(const five::Board& board) {
  return kSummaries.start + threat_summary(board, board.mover()) * kSummaryCount +
         threat_summary(board, board.opponent());
}

/// By the difference of two squares, plus kSquareCount.
inline constexpr auto kRelations = [] {
  std::array<std::uint8_t, 2 * five::kSquareCount> relations{};
  for (int y = -5; y <= 5; ++y) {
    for (int x = -5; x <= 5; ++x) {
      const int far = std::max({x, -x, y, -y});
      const int near = std::min(std::max(x, -x), std::max(y, -y));
      relations[five::kSquareCount + y * five::kStride + x] = 1 + far * (far + 1) / 2 + near;
    }
  }
  return relations;
}();

/// Gives the weights that each move of one position is scored by.
class MoveFeatures {
 public:
  MoveFeatures(const five::Board& board, five::Pressure pressure)
      : board_(board),
        codes_(pressure == five::Pressure::kNone ? 0 : five::kCodeCount),
        stance_(stance(board, pressure)),
        last_(five::kSquareCount - board.last_move()),
        previous_(five::kSquareCount - board.previous_move()) {}

  [[nodiscard]] std::array<int, 6> of(five::Square move) const {
    using five::kThreatCount;
    const int builds = static_cast<int>(board_.threat(board_.mover(), move));
    const int blocks = static_cast<int>(board_.threat(board_.opponent(), move));
    const auto& [across, down] = board_.margins(move);
    return {kBuilds.start + codes_ + board_.code(board_.mover(), move),
            kBlocks.start + codes_ + board_.code(board_.opponent(), move),
            kThreatPairs.start + (stance_ * kThreatCount + builds) * kThreatCount + blocks,
            kNearLast.start + kRelations[last_ + move] * kThreatCount + blocks,
            kNearPrevious.start + kRelations[previous_ + move] * kThreatCount + builds,
            kEdges.start + across * kEdgeSteps + down};
  }

 private:
  /// Calm, wary of a double three or a strong four, or defending against either kind of pressure.
  static int stance(const five::Board& board, five::Pressure pressure) {
    if (pressure != five::Pressure::kNone) return pressure == five::Pressure::kFourThree ? 2 : 3;
    return board.count(board.opponent(), five::Threat::kDoubleThree) > 0 ||
           board.has_at_least(board.opponent(), five::Threat::kFourPlus);
  }

  const five::Board& board_;
  int codes_;
  int stance_;
  int last_;
  int previous_;
};

}  // namespace inarow::engine::eval

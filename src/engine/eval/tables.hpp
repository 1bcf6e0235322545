#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/checksummed_file.hpp"
#include "engine/eval/features.hpp"

namespace inarow::engine::eval {

/// The weights for one side to move, laid out as features.hpp says.
using Weights = std::array<std::int16_t, kWeightCount>;

/// Renju has weights for each colour, and both kinds of caro share theirs.
enum class Perspective { kFreestyle, kExactFive, kRenjuBlack, kRenjuWhite, kCaro };
inline constexpr int kPerspectiveCount = 5;
/// Older files end before kCaro, and play caro as exactly five.
inline constexpr int kOldPerspectiveCount = 4;

/// Where a file that has `count` perspectives keeps `perspective`.
[[nodiscard]] constexpr int stored_perspective(int perspective, int count) {
  return perspective < count ? perspective : static_cast<int>(Perspective::kExactFive);
}

[[nodiscard]] Perspective perspective_of(Rule rule, Side mover);

/// The evaluation and move-ordering tables for every rule; docs/training.md gives the format.
struct Tables {
  std::array<Weights, kPerspectiveCount> perspectives{};

  [[nodiscard]] const Weights& of(Rule rule, Side mover) const {
    return perspectives[static_cast<int>(perspective_of(rule, mover))];
  }
  /// The part of the value that the board sums.
  [[nodiscard]] std::unique_ptr<five::CodeValues> code_values(Rule rule) const;
};

[[nodiscard]] std::string write_tables(const Tables& tables);
[[nodiscard]] Result<std::shared_ptr<const Tables>, BinaryFileError> read_tables(
    std::string_view bytes);
/// The tables built into the program.
[[nodiscard]] std::shared_ptr<const Tables> built_in_tables();

/// For the mover, in 1/kValueScale of log-odds.
[[nodiscard]] inline int position_value(const five::Board& board, const Weights& weights) {
  return board.value_sum() + weights[summary_feature(board)];
}

[[nodiscard]] inline int move_score(const MoveFeatures& features, five::Square move,
                                    const Weights& weights) {
  int score = 0;
  for (const int feature : features.of(move)) score += weights[feature];
  return score;
}

}  // namespace inarow::engine::eval

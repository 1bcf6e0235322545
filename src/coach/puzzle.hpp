#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coach/review.hpp"

namespace inarow::coach {

enum class PuzzleKind {
  /// Complete the line with this move.
  kWinInOne,
  kWinByFours,
  kWinByThreats,
  /// Renju: White makes a four that Black is forbidden to block.
  kWinByFoul,
  kDefence,
  /// Renju: point out where Black may not play.
  kForbidden,
  // Only lessons have these.
  kMakeFour,
  kMakeOpenThree,
  kMakeDoubleThree,
};
/// The kinds that the puzzles can be filtered by.
inline constexpr std::array kPuzzleKinds{PuzzleKind::kWinInOne,     PuzzleKind::kWinByFours,
                                         PuzzleKind::kWinByThreats, PuzzleKind::kWinByFoul,
                                         PuzzleKind::kDefence,      PuzzleKind::kForbidden};
/// As files, `--kind` and the page spell it.
[[nodiscard]] std::string_view puzzle_kind_name(PuzzleKind kind);
[[nodiscard]] std::optional<PuzzleKind> puzzle_kind_named(std::string_view name);

inline constexpr std::array kGrades{1, 2, 3, 4, 5};
inline constexpr int kHardestGrade = kGrades.back();

/// A position and a task in it. A win is proven; of a defence, that every other move loses.
struct Puzzle {
  /// Set up, with no history.
  Position position{};
  /// Of a win: one way, against a most stubborn defence, to the winning stone. Otherwise every
  /// point that is a right answer.
  std::vector<Move> solution;
  PuzzleKind kind = PuzzleKind::kWinByThreats;
  /// How hard it is, from 1 to kHardestGrade.
  int grade = 1;

  [[nodiscard]] bool is_win() const { return kind <= PuzzleKind::kWinByFoul; }
  /// 2 is a "win in two". 0 if it is no win.
  [[nodiscard]] int moves() const {
    return is_win() ? static_cast<int>(solution.size() + 1) / 2 : 0;
  }
  /// Twelve hexadecimal digits that depend on the position alone.
  [[nodiscard]] std::string id() const;
  bool operator==(const Puzzle&) const = default;
};

/// With its kind and grade. `line` is won by the side to move.
[[nodiscard]] Puzzle winning_puzzle(const Position& position, std::vector<Move> line);

/// One line of text without its line feed; docs/puzzles.md gives the format.
[[nodiscard]] std::string write_puzzle(const Puzzle& puzzle);
/// Empty unless the text is a position and a solution that the rules allow, and if it is a win,
/// that replays to one.
[[nodiscard]] std::optional<Puzzle> read_puzzle(std::string_view text);

/// The puzzles built into the program, the easiest first.
[[nodiscard]] const std::vector<Puzzle>& built_in_puzzles();
/// The wins that were missed, if short enough to set: all, or only those at `plies`.
[[nodiscard]] std::vector<Puzzle> puzzles_from(const Review& review,
                                               const std::optional<std::vector<int>>& plies = {});

}  // namespace inarow::coach

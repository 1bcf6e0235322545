#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "coach/review.hpp"

namespace inarow::coach {

/// A position that the side to move is proven to win.
struct Puzzle {
  /// Set up, with no history.
  Position position{};
  /// One way, against a most stubborn defence, to the winning stone.
  std::vector<Move> solution;

  /// 2 is a "win in two".
  [[nodiscard]] int moves() const { return static_cast<int>(solution.size() + 1) / 2; }
  /// Twelve hexadecimal digits that depend on the position alone.
  [[nodiscard]] std::string id() const;
  bool operator==(const Puzzle&) const = default;
};

/// One line of text without its line feed; docs/coach.md gives the format.
[[nodiscard]] std::string write_puzzle(const Puzzle& puzzle);
/// Empty unless the text is a position and a solution that replays to a win.
[[nodiscard]] std::optional<Puzzle> read_puzzle(std::string_view text);

/// The puzzles built into the program, the shortest first.
[[nodiscard]] const std::vector<Puzzle>& built_in_puzzles();
/// The wins that `player` missed, or either side if none is named, if short enough to set.
[[nodiscard]] std::vector<Puzzle> puzzles_from(const Review& review,
                                               std::optional<Side> player = {});

enum class PuzzleState { kGoesOn, kSolved, kWrong, kRefused };

struct PuzzleReply {
  PuzzleState state = PuzzleState::kGoesOn;
  /// With kGoesOn: the most stubborn defence, which the caller plays, and how many more moves the
  /// win then takes.
  Move defence = kPass;
  int moves_left = 0;
  /// With kWrong, its `line` is the refutation to show. With kRefused, it has the reason.
  Finding finding;
};

/// Answers `move` in `position`, which is the puzzle's with the moves so far. Any move that is
/// proven to keep the win is accepted. Empty if it was stopped.
[[nodiscard]] std::optional<PuzzleReply> answer_puzzle(const Position& position, Move move,
                                                       const Effort& effort = {},
                                                       const std::stop_token& stop = {},
                                                       const Progress& progress = {});

}  // namespace inarow::coach

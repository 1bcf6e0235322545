#pragma once

#include <functional>
#include <optional>

#include "coach/puzzle.hpp"
#include "engine/engine.hpp"
#include "engine/prove/prover.hpp"

namespace inarow::puzzles {

inline constexpr int kLongestWin = 12;

/// Finds whether a position makes a sound puzzle, and proves its answer.
class Setter {
 public:
  /// Asked before the costly checks.
  using Wanted = std::function<bool(const coach::Puzzle&)>;

  /// `position` has no history. Without a kind, it looks for any win of several moves.
  [[nodiscard]] std::optional<coach::Puzzle> set(const Position& position,
                                                 std::optional<coach::PuzzleKind> kind,
                                                 const Wanted& wanted);

 private:
  [[nodiscard]] std::optional<coach::Puzzle> win(const Position& position,
                                                 engine::prove::Reach reach, const Wanted& wanted);
  [[nodiscard]] std::optional<coach::Puzzle> defence(const Position& position,
                                                     const Wanted& wanted);
  [[nodiscard]] bool is_worth_setting(const coach::Puzzle& win);
  [[nodiscard]] bool wins_without_fouls(const Position& position);

  engine::Engine engine_;
  engine::prove::Prover solver_;
  engine::prove::Prover foulless_solver_;
};

}  // namespace inarow::puzzles

#pragma once

#include <optional>

#include "app/invocation.hpp"
#include "coach/puzzle.hpp"

namespace inarow::app {

inline constexpr Option kPuzzleKindOption{"--kind", "one|fours|threats|foul|defence|forbidden",
                                          tr("Only puzzles of this kind")};

[[nodiscard]] std::optional<coach::PuzzleKind> read_puzzle_kind(const Invocation& call);

}  // namespace inarow::app

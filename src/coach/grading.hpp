#pragma once

#include "coach/puzzle.hpp"

namespace inarow::coach {

/// From 1 to kHardestGrade, by how well the answer is hidden; docs/puzzles.md has the reckoning.
/// It takes no search, and ignores the grade that the puzzle has.
[[nodiscard]] int grade_for(const Puzzle& puzzle);

}  // namespace inarow::coach

#pragma once

#include "front/console/console.hpp"

namespace inarow::console {

/// Sets the puzzles that are on the session's board, line by line, until the player leaves.
void run_puzzles(const Console& console);
/// The same for the lessons.
void run_lessons(const Console& console);

}  // namespace inarow::console

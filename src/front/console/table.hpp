#pragma once

#include "front/console/console.hpp"

namespace inarow::console {

enum class Leave { kToMenu, kProgram };

/// Plays or replays the session's game, line by line, until it ends or the player leaves.
[[nodiscard]] Leave sit_at_table(const Console& console);

}  // namespace inarow::console

#pragma once

#include "session/profile.hpp"

namespace inarow::terminal {

/// Runs the full-screen game until the player leaves. False if this terminal cannot show it.
[[nodiscard]] bool run_terminal_game(const session::LaunchOptions& launch, bool ascii);

}  // namespace inarow::terminal

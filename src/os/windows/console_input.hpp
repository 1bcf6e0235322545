#pragma once

#include <windows.h>

#include <string>

namespace inarow::os {

/// What a VT terminal would send for a key or a click; nothing for any other event. `corner` is
/// where in the screen buffer the window begins.
[[nodiscard]] std::string as_terminal_sends(const INPUT_RECORD& event, COORD corner);

}  // namespace inarow::os

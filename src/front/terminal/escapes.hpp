#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "front/terminal/canvas.hpp"

// Painting by VT sequences, for Windows' consoles, which have no curses.
namespace inarow::terminal {

/// The alternate screen, with no cursor, and no wrapping that could scroll it; and the way back.
inline constexpr std::string_view kEnterScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l";
inline constexpr std::string_view kLeaveScreen = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

/// What turns a screen that shows `before` into `after`: every cell, if that is unknown or of
/// another size.
[[nodiscard]] std::string escapes_between(const std::optional<Canvas>& before, const Canvas& after,
                                          bool in_colour);

}  // namespace inarow::terminal

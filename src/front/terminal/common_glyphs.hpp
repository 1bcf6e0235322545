#pragma once

#include "front/terminal/canvas.hpp"

namespace inarow::terminal {

/// The same picture without braille, heavy lines and thin bars, which Windows' console fonts lack.
/// What stands in for them is in WGL4, the set that those fonts were made to cover.
[[nodiscard]] Canvas with_common_glyphs(Canvas canvas);

}  // namespace inarow::terminal

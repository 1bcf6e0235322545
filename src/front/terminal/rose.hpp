#pragma once

#include "front/terminal/canvas.hpp"

namespace inarow::terminal {

/// The rose r = cos 2θ as it stands after turning for `seconds`, in braille dots or ASCII.
void draw_rose(Canvas& canvas, const Area& area, double seconds);

}  // namespace inarow::terminal

#pragma once

#include <vector>

#include "front/terminal/canvas.hpp"
#include "play/views.hpp"

namespace inarow::terminal {

/// Black's win rate as `height` rows of bars, and an axis that marks the lessons by number and the
/// move shown. Each column is a button: kFirstPly plus its move. The view must have its review.
[[nodiscard]] std::vector<Line> graph_lines(const Canvas& canvas, const play::ReviewView& view,
                                            int columns, int height);

}  // namespace inarow::terminal

#pragma once

#include <vector>

#include "front/terminal/ui.hpp"

namespace inarow::terminal {

/// What stands beside the board: the players and their clocks, whose turn it is or the result, the
/// shapes at the cursor while the heat map is on, and the keys. Gaps are closed up to fit in
/// `rows`. `number` is the one that Enter would name, if a number is due.
[[nodiscard]] std::vector<Line> panel_lines(const Ui& ui, const Canvas& canvas,
                                            const play::GameView& view, Point cursor, int number,
                                            int rows);

/// The colours in which a finished game's result is shown.
[[nodiscard]] Style result_style(const play::Game& game);

}  // namespace inarow::terminal

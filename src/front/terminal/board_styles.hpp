#pragma once

#include "front/terminal/board.hpp"

// The two looks of a board, between which board.cpp chooses.
namespace inarow::terminal {

/// Stones on the crossings of a wooden grid.
[[nodiscard]] Area grid_extent(const BoardPicture& picture, const Area& room);
void draw_grid(Canvas& canvas, const Area& area, const BoardPicture& picture, Point& scroll);
[[nodiscard]] Span grid_stone(const Canvas& canvas, Side side);

/// Tic-tac-toe's large marks in large cells.
[[nodiscard]] Area cells_extent(const Area& room);
void draw_cells(Canvas& canvas, const Area& area, const BoardPicture& picture);
[[nodiscard]] Span cell_mark(Side side);

}  // namespace inarow::terminal

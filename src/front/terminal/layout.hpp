#pragma once

#include <string>
#include <vector>

#include "front/terminal/board.hpp"

// The frame of every page with a board: a heading, the board, a panel beside it and a foot.
namespace inarow::terminal {

/// The least width of the panel.
inline constexpr int kPanelColumns = 33;

struct BoardLayout {
  int heading_row = 0;
  Area board;
  /// All the rows that the panel may take.
  Area panel;
  Area foot;
};

/// The panel takes up to `widest_panel` columns where the board leaves them.
[[nodiscard]] BoardLayout lay_out(const Area& screen, const BoardPicture& picture,
                                  int widest_panel);
void draw_heading(Canvas& canvas, const BoardLayout& layout, const std::string& title,
                  const std::string& detail);
/// Level with the board's first row of points, or higher if it needs the room.
void draw_panel(Canvas& canvas, const BoardLayout& layout, const std::vector<Line>& lines);

/// Makes a panel fit: first its gaps go, and then its last lines.
void squeeze(std::vector<Line>& lines, int rows);
/// With `right` pushed to the right edge.
[[nodiscard]] Line spread(const Line& left, const Line& right, int columns = kPanelColumns);

}  // namespace inarow::terminal

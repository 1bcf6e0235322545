#include "front/terminal/layout.hpp"

#include <algorithm>

#include "front/terminal/ui.hpp"

namespace inarow::terminal {

BoardLayout lay_out(const Area& screen, const BoardPicture& picture, int widest_panel) {
  constexpr int kGap = 2;
  constexpr int kFootRows = 2;
  constexpr int kTallestPanel = 22;
  const Area room{0, 0, screen.width - kPanelColumns - kGap - 1, screen.height - 1 - kFootRows};
  const Area board = board_extent(picture, room);
  const int columns =
      std::clamp(screen.width - board.width - kGap - 2, kPanelColumns, widest_panel);
  const int rows = std::min(room.height, std::max(board.height, kTallestPanel));
  const Area page = screen.middle(board.width + kGap + columns, 1 + rows + kFootRows);
  const Area text = screen.middle(std::max(page.width, std::min(78, screen.width - 2)), 1);
  // A board with rows to spare stands clear of the heading.
  const int top = page.y + 1 + std::min(2, (rows - board.height) / 2);
  return {.heading_row = page.y,
          .board = {page.x, top, board.width, board.height},
          .panel = {page.x + board.width + kGap, page.y + 1, columns, rows},
          .foot = {text.x, page.y + 1 + rows, text.width, kFootRows}};
}

void draw_heading(Canvas& canvas, const BoardLayout& layout, const std::string& title,
                  const std::string& detail) {
  canvas.write_centred(layout.heading_row,
                       {{title, kStrong}, {canvas.glyph("  ·  ", "  -  ") + detail, kMuted}});
}

void draw_panel(Canvas& canvas, const BoardLayout& layout, const std::vector<Line>& lines) {
  const Area& panel = layout.panel;
  int row = std::min(layout.board.y + 1, panel.y + panel.height - static_cast<int>(lines.size()));
  for (const Line& line : lines) canvas.write({panel.x, row++}, line);
}

void squeeze(std::vector<Line>& lines, int rows) {
  while (std::ssize(lines) > rows) {
    const auto gap = std::ranges::find_if(lines, &Line::empty);
    lines.erase(gap != lines.end() ? gap : lines.end() - 1);
  }
}

Line spread(const Line& left, const Line& right, int columns) {
  const int gap = std::max(1, columns - width_of(left) - width_of(right));
  return left + Line{{std::string(gap, ' ')}} + right;
}

}  // namespace inarow::terminal

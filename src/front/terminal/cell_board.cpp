#include <algorithm>
#include <array>

#include "front/terminal/board_styles.hpp"

namespace inarow::terminal {
namespace {

/// A size of cell, with X and O drawn to fit it, in Unicode and in ASCII.
struct CellSize {
  int width;
  int height;
  using Art = std::array<std::string_view, 5>;
  std::array<Art, 2> marks;
  std::array<Art, 2> ascii_marks;

  /// With the lines between the cells and the coordinates.
  [[nodiscard]] constexpr Area extent() const { return {0, 0, 3 * width + 4, 3 * height + 3}; }
};

constexpr std::array<CellSize, 3> kCellSizes{{
    {13,
     5,
     {{{"▄▄     ▄▄", " ▀█▄ ▄█▀ ", "   ███   ", " ▄█▀ ▀█▄ ", "▀▀     ▀▀"},
       {"  ▄▄▄▄▄  ", "▄█▀   ▀█▄", "██     ██", "▀█▄   ▄█▀", "  ▀▀▀▀▀  "}}},
     {{{"XX     XX", "  XX XX  ", "   XXX   ", "  XX XX  ", "XX     XX"},
       {"  OOOOO  ", "OO     OO", "OO     OO", "OO     OO", "  OOOOO  "}}}},
    {9,
     3,
     {{{"▀▄ ▄▀", "  █  ", "▄▀ ▀▄"}, {"▄▀▀▀▄", "█   █", "▀▄▄▄▀"}}},
     {{{"X   X", "  X  ", "X   X"}, {" OOO ", "O   O", " OOO "}}}},
    {3, 1, {{{"X"}, {"O"}}}, {{{"X"}, {"O"}}}},
}};

const CellSize& largest_cell_size(const Area& room) {
  return *std::find_if(kCellSizes.begin(), kCellSizes.end() - 1, [&](const CellSize& size) {
    return size.extent().width <= room.width && size.extent().height <= room.height;
  });
}

void draw_cell_lines(Canvas& canvas, const Area& area, const CellSize& size) {
  for (int y = 0; y < area.height - 1; ++y) {
    for (int x = 0; x < area.width - 2; ++x) {
      const bool upright = x % (size.width + 1) == size.width;
      const bool level = y % (size.height + 1) == size.height;
      if (!upright && !level) continue;
      const auto piece = !level     ? canvas.glyph("┃", "|")
                         : !upright ? canvas.glyph("━", "-")
                                    : canvas.glyph("╋", "+");
      canvas.write({area.x + 2 + x, area.y + y}, piece, kMuted);
    }
  }
  for (int i = 0; i < 3; ++i) {
    canvas.put({area.x, area.y + i * (size.height + 1) + size.height / 2}, U'3' - i, kMuted);
    canvas.put({area.x + 2 + i * (size.width + 1) + size.width / 2, area.y + area.height - 1},
               U'a' + i, kMuted);
  }
}

void draw_cell_content(Canvas& canvas, const Area& cell, const CellSize& size,
                       const BoardPicture& picture, Point point) {
  const Point middle{cell.x + cell.width / 2, cell.y + cell.height / 2};
  if (picture.position.at(point) == Cell::kEmpty) {
    if (const auto sign = picture.sign_at(point)) {
      canvas.write(middle - Point{1, 0}, " " + sign->text + " ", sign->style);
    } else if (picture.has_mark(point, play::MarkKind::kArea)) {
      canvas.fill(cell, {colour::kWhite, colour::kHint, false, true});
    } else if (const int heat = picture.heat_at(point)) {
      const Style style = heat_style(heat);
      canvas.write(middle - Point{1, 0}, " " + std::to_string(heat) + " ",
                   style.paper == colour::kWood ? kMuted : style);
    }
    return;
  }
  const Side side = picture.position.at(point) == Cell::kBlack ? Side::kBlack : Side::kWhite;
  Style style = cell_mark(side).style;
  if (picture.is_winning(point)) {
    style = {colour::kWhite, colour::kGreen, true, true};
  } else if (picture.has_mark(point, play::MarkKind::kFigure)) {
    style = {colour::kBlack, colour::kFigure, false, true};
  }
  canvas.fill(cell, style);
  const auto& art = (canvas.is_ascii() ? size.ascii_marks : size.marks)[index_of(side)];
  for (int y = 0; y < cell.height; ++y) {
    canvas.write({cell.x + std::min(2, cell.width / 2), cell.y + y}, art[y], style);
  }
  if (picture.number_at(point) > 0) {
    canvas.put({cell.x + cell.width - 1, cell.y + cell.height / 4}, U'0' + picture.number_at(point),
               style);
  }
}

/// Keeps the background that the cell has.
void draw_cell_mark(Canvas& canvas, Point cell, std::string_view mark, Style style) {
  style.paper = canvas.at(cell).style.paper;
  style.mono_reverse = canvas.at(cell).style.mono_reverse;
  canvas.write(cell, mark, style);
}

void draw_cell_cursor(Canvas& canvas, const Area& cell) {
  const int right = cell.x + cell.width - 1;
  const int bottom = cell.y + cell.height - 1;
  const bool brackets = canvas.is_ascii() || cell.height == 1;
  draw_cell_mark(canvas, {cell.x, cell.y}, brackets ? "[" : "┏", kAccent);
  draw_cell_mark(canvas, {right, cell.y}, brackets ? "]" : "┓", kAccent);
  draw_cell_mark(canvas, {cell.x, bottom}, brackets ? "[" : "┗", kAccent);
  draw_cell_mark(canvas, {right, bottom}, brackets ? "]" : "┛", kAccent);
}

}  // namespace

Span cell_mark(Side side) {
  return side == Side::kBlack ? Span{"X", {colour::kRed, {}, true}}
                              : Span{"O", {colour::kBlue, {}, true}};
}

Area cells_extent(const Area& room) { return largest_cell_size(room).extent(); }

void draw_cells(Canvas& canvas, const Area& area, const BoardPicture& picture) {
  const CellSize& size = largest_cell_size(area);
  draw_cell_lines(canvas, area, size);
  for (const Point point : picture.position.rules().points()) {
    const Area cell{area.x + 2 + point.x * (size.width + 1), area.y + point.y * (size.height + 1),
                    size.width, size.height};
    draw_cell_content(canvas, cell, size, picture, point);
    if (point == picture.last_move()) {
      draw_cell_mark(canvas, {cell.x, cell.y + cell.height / 2}, "(", kStrong);
      draw_cell_mark(canvas, {cell.x + cell.width - 1, cell.y + cell.height / 2}, ")", kStrong);
    }
    if (point == picture.cursor) draw_cell_cursor(canvas, cell);
    canvas.add_button(cell, {kPick, point});
  }
}

}  // namespace inarow::terminal

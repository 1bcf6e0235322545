#include "front/terminal/escapes.hpp"

#include <fmt/format.h>

#include "base/utf8.hpp"

namespace inarow::terminal {
namespace {

std::string style_escape(const Style& style, bool in_colour) {
  std::string escape = style.bold ? "\x1b[0;1" : "\x1b[0";
  if (in_colour) {
    if (style.ink.rich >= 0) escape += fmt::format(";38;5;{}", style.ink.rich);
    if (style.paper.rich >= 0) escape += fmt::format(";48;5;{}", style.paper.rich);
  } else {
    if (style.mono_underline) escape += ";4";
    if (style.mono_reverse) escape += ";7";
  }
  return escape + 'm';
}

}  // namespace

std::string escapes_between(const std::optional<Canvas>& before, const Canvas& after,
                            bool in_colour) {
  const Area& area = after.area();
  const bool is_known =
      before && before->area().width == area.width && before->area().height == area.height;
  std::string escapes;
  std::optional<Style> style;
  std::optional<Point> cursor;
  for (int y = 0; y < area.height; ++y) {
    for (int x = 0; x < area.width; ++x) {
      const Canvas::Cell& cell = after.at({x, y});
      if (cell.character == 0 || (is_known && cell == before->at({x, y}))) continue;
      if (cursor != Point{x, y}) escapes += fmt::format("\x1b[{};{}H", y + 1, x + 1);
      if (style != cell.style) escapes += style_escape(style.emplace(cell.style), in_colour);
      append_utf8(escapes, cell.character);
      // Outside ASCII the font decides the width, and a wrong guess must not shift the row.
      cursor = cell.character < 0x80 ? std::optional(Point{x + 1, y}) : std::nullopt;
    }
  }
  return escapes;
}

}  // namespace inarow::terminal

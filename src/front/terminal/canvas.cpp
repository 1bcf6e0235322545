#include "front/terminal/canvas.hpp"

#include <algorithm>
#include <utility>

#include "base/utf8.hpp"

namespace inarow::terminal {

Area Area::middle(int inner_width, int inner_height) const {
  inner_width = std::min(inner_width, width);
  inner_height = std::min(inner_height, height);
  return {x + (width - inner_width) / 2, y + (height - inner_height) / 2, inner_width,
          inner_height};
}

void Canvas::put(Point cell, char32_t character, const Style& style) {
  const int columns = display_width(character);
  if (columns == 0 || !area_.contains(cell) || cell.x + columns > area_.width) return;
  Cell* const first = &cells_[cell.y * area_.width + cell.x];
  // Half of a wide character cannot stay.
  if (first->character == 0) first[-1].character = U' ';
  if (cell.x + columns < area_.width && first[columns].character == 0) {
    first[columns].character = U' ';
  }
  *first = {character, style};
  if (columns == 2) first[1] = {0, style};
}

int Canvas::write(Point cell, std::string_view text, const Style& style) {
  const std::string safe = printable(text);
  for (std::string_view rest = safe; !rest.empty();) {
    const char32_t character = take_character(rest);
    put(cell, character, style);
    cell.x += display_width(character);
  }
  return cell.x;
}

int Canvas::write(Point cell, const Line& line) {
  for (const Span& span : line) {
    const int end = write(cell, span.text, span.style);
    if (span.key != 0) add_button({cell.x, cell.y, end - cell.x, 1}, {span.key});
    cell.x = end;
  }
  return cell.x;
}

void Canvas::write_centred(int row, const Line& line) {
  write({area_.middle(width_of(line), 1).x, row}, line);
}

void Canvas::fill(const Area& area, const Style& style) {
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (int x = area.x; x < area.x + area.width; ++x) put({x, y}, U' ', style);
  }
}

std::optional<Input> Canvas::button_at(Point cell) const {
  for (auto button = buttons_.rbegin(); button != buttons_.rend(); ++button) {
    if (button->first.contains(cell)) return button->second;
  }
  return std::nullopt;
}

std::string Canvas::text() const {
  std::string all;
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    if (cells_[i].character != 0) append_utf8(all, cells_[i].character);
    if ((i + 1) % area_.width == 0) all += '\n';
  }
  return all;
}

int width_of(const Line& line) {
  int columns = 0;
  for (const Span& span : line) columns += display_width(span.text);
  return columns;
}

std::vector<std::string> wrap(std::string_view text, int columns) {
  constexpr std::u32string_view kClosingMarks = U"，。、；：？！）";
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::string_view rest = text;
    std::size_t fits = 0;
    std::size_t last_break = 0;
    for (int used = 0; !rest.empty();) {
      const char32_t character = take_character(rest);
      const bool may_begin_line = kClosingMarks.find(character) == kClosingMarks.npos;
      if (character == U' ' || (display_width(character) == 2 && may_begin_line)) last_break = fits;
      used += display_width(character);
      if (used > columns && fits > 0) break;
      fits = text.size() - rest.size();
    }
    const std::size_t end = fits < text.size() && last_break > 0 ? last_break : fits;
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
  }
  return lines;
}

}  // namespace inarow::terminal

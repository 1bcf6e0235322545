#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "front/terminal/keys.hpp"
#include "front/terminal/style.hpp"

namespace inarow::terminal {

struct Area {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] bool contains(Point cell) const {
    return cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height;
  }
  /// An area of at most this size in the middle of this one.
  [[nodiscard]] Area middle(int inner_width, int inner_height) const;
};

/// Text in one style. With a key, clicking it presses that key.
struct Span {
  std::string text;
  Style style;
  Key key = 0;
};
using Line = std::vector<Span>;

/// A picture of the screen, with the places that can be clicked. What falls outside is cut off.
class Canvas {
 public:
  struct Cell {
    /// 0 in the right half of a wide character.
    char32_t character = U' ';
    Style style;

    bool operator==(const Cell&) const = default;
  };

  Canvas(int width, int height, bool ascii)
      : area_{0, 0, width, height}, ascii_(ascii), cells_(width * height) {}

  [[nodiscard]] const Area& area() const { return area_; }
  [[nodiscard]] const Cell& at(Point cell) const { return cells_[cell.y * area_.width + cell.x]; }
  /// The first glyph, or on an ASCII terminal the second.
  [[nodiscard]] std::string glyph(std::string_view unicode, std::string_view ascii) const {
    return std::string(ascii_ ? ascii : unicode);
  }
  [[nodiscard]] bool is_ascii() const { return ascii_; }

  void put(Point cell, char32_t character, const Style& style);
  /// Each returns the column after the text. Control characters never reach the screen.
  int write(Point cell, std::string_view text, const Style& style = {});
  int write(Point cell, const Line& line);
  void write_centred(int row, const Line& line);
  void fill(const Area& area, const Style& style);

  void add_button(const Area& area, const Input& input) { buttons_.emplace_back(area, input); }
  [[nodiscard]] std::optional<Input> button_at(Point cell) const;

  /// Without styles, a line for each row.
  [[nodiscard]] std::string text() const;

 private:
  Area area_;
  bool ascii_;
  std::vector<Cell> cells_;
  std::vector<std::pair<Area, Input>> buttons_;
};

[[nodiscard]] int width_of(const Line& line);
/// Breaks text into lines of at most `columns`, at spaces where it can.
[[nodiscard]] std::vector<std::string> wrap(std::string_view text, int columns);

}  // namespace inarow::terminal

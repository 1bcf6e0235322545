#include <fmt/format.h>

#include <algorithm>

#include "base/utf8.hpp"
#include "front/terminal/board_styles.hpp"

namespace inarow::terminal {
namespace {

/// From the board's corner to its first point, and the columns and rows that lie outside the
/// points.
constexpr Point kGridInset{4, 1};
constexpr Point kGridMargins{7, 2};
constexpr Style kGridStyle{colour::kGrid, colour::kWood};
constexpr Style kLabelStyle{colour::kWoodLabel, colour::kWood};

Area extent_at_pitch(const RuleSet& rules, Point pitch) {
  return {0, 0, (rules.width() - 1) * pitch.x + 1 + kGridMargins.x,
          (rules.height() - 1) * pitch.y + 1 + kGridMargins.y};
}

/// Columns and rows from one point to the next. Stones cannot grow with the grid, so a wide one
/// serves only small boards and move numbers.
Point grid_pitch(const BoardPicture& picture, const Area& room) {
  constexpr int kLargestSmallBoard = 11;
  const RuleSet& rules = picture.position.rules();
  const Area wide = extent_at_pitch(rules, {4, 2});
  const bool helps =
      picture.shows_numbers || std::max(rules.width(), rules.height()) <= kLargestSmallBoard;
  return helps && wide.width <= room.width && wide.height <= room.height ? Point{4, 2}
                                                                         : Point{2, 1};
}

bool is_star_point(const RuleSet& rules, Point point) {
  const int shorter = std::min(rules.width(), rules.height());
  if (shorter < 7) return false;
  const int inset = shorter >= 13 ? 3 : 2;
  const auto is_outer = [&](int at, int size) { return at == inset || at == size - 1 - inset; };
  const auto is_middle = [](int at, int size) { return 2 * at == size - 1; };
  const int outer = is_outer(point.x, rules.width()) + is_outer(point.y, rules.height());
  const int middle = is_middle(point.x, rules.width()) + is_middle(point.y, rules.height());
  return outer == 2 || middle == 2 || (shorter >= 19 && outer + middle == 2);
}

/// The first of `shown` lines out of `size`, moved as little as keeps `focus` off the rim.
int scrolled(int first, int shown, int size, int focus) {
  const int rim = shown >= 5 ? 1 : 0;
  first = std::clamp(first, focus + rim - shown + 1, focus - rim);
  return std::clamp(first, 0, size - shown);
}

class GridPainter {
 public:
  GridPainter(Canvas& canvas, const Area& area, const BoardPicture& picture, Point& scroll)
      : canvas_(canvas),
        area_(area),
        picture_(picture),
        rules_(picture.position.rules()),
        pitch_(grid_pitch(picture, area)) {
    shown_.width = std::min(rules_.width(), (area.width - kGridMargins.x - 1) / pitch_.x + 1);
    shown_.height = std::min(rules_.height(), (area.height - kGridMargins.y - 1) / pitch_.y + 1);
    const auto marked =
        picture.marks.empty() ? std::nullopt : std::optional(picture.marks.back().point);
    for (const auto& focus : {picture.last_move(), marked, picture.cursor}) {
      const Point point = focus.value_or(scroll + Point{shown_.width / 2, shown_.height / 2});
      shown_.x = scroll.x = scrolled(scroll.x, shown_.width, rules_.width(), point.x);
      shown_.y = scroll.y = scrolled(scroll.y, shown_.height, rules_.height(), point.y);
    }
  }

  void paint() {
    canvas_.fill(area_, kGridStyle);
    auto points = rules_.points();
    std::erase_if(points, [this](Point point) { return !shown_.contains(point); });
    draw_labels();
    for (const Point point : points) draw_lines(point);
    if (const auto last = picture_.last_move()) draw_brackets(*last, "(", ")", colour::kDeepRed);
    if (picture_.cursor) draw_brackets(*picture_.cursor, "[", "]", colour::kWhite);
    for (const Point point : points) draw_content(point);
  }

 private:
  [[nodiscard]] Point cell_of(Point point) const {
    return Point{area_.x + (point.x - shown_.x) * pitch_.x,
                 area_.y + (point.y - shown_.y) * pitch_.y} +
           kGridInset;
  }

  void draw_labels() {
    const auto style = [](bool at_cursor) {
      return at_cursor ? Style{colour::kWhite, colour::kWood, true} : kLabelStyle;
    };
    const Point cursor = picture_.cursor.value_or(kPass);
    const int bottom = area_.y + area_.height - 1;
    const int right = area_.x + area_.width - 1;
    for (int x = shown_.x; x < shown_.x + shown_.width; ++x) {
      for (const int row : {area_.y, bottom}) {
        canvas_.put({cell_of({x, 0}).x, row}, U'a' + x, style(x == cursor.x));
      }
    }
    for (int y = shown_.y; y < shown_.y + shown_.height; ++y) {
      canvas_.write({area_.x + 1, cell_of({0, y}).y}, fmt::format("{:>2}", rules_.height() - y),
                    style(y == cursor.y));
    }
    const auto arrow = [&](bool more, Point cell, std::string_view unicode,
                           std::string_view ascii) {
      if (more) canvas_.write(cell, canvas_.glyph(unicode, ascii), style(true));
    };
    arrow(shown_.x > 0, {area_.x + 2, bottom}, "←", "<");
    arrow(shown_.x + shown_.width < rules_.width(), {right - 1, bottom}, "→", ">");
    arrow(shown_.y > 0, {right, area_.y + 1}, "↑", "^");
    arrow(shown_.y + shown_.height < rules_.height(), {right, bottom - 1}, "↓", "v");
  }

  void draw_lines(Point point) {
    constexpr std::u32string_view kJoints = U"┌┬┐├┼┤└┴┘";
    constexpr std::u32string_view kAsciiJoints = U"+-+|.|+-+";
    const auto third = [](int at, int size) { return (at > 0) + (at == size - 1); };
    const int column = third(point.x, rules_.width());
    const int row = third(point.y, rules_.height());
    const bool ascii = canvas_.is_ascii();
    const Point cell = cell_of(point);
    canvas_.put(cell, (ascii ? kAsciiJoints : kJoints)[3 * row + column], kGridStyle);
    if (is_star_point(rules_, point)) canvas_.write(cell, canvas_.glyph("╋", "+"), kGridStyle);
    const char32_t across = !ascii ? U'─' : row == 1 ? U' ' : U'-';
    const char32_t down = !ascii ? U'│' : column == 1 ? U' ' : U'|';
    for (int i = 1; column != 2 && i < pitch_.x; ++i)
      canvas_.put(cell + Point{i, 0}, across, kGridStyle);
    for (int i = 1; row != 2 && i < pitch_.y; ++i)
      canvas_.put(cell + Point{0, i}, down, kGridStyle);
    canvas_.add_button({cell.x - (pitch_.x - 1) / 2, cell.y, pitch_.x, pitch_.y}, {kPick, point});
  }

  void draw_brackets(Point point, std::string_view left, std::string_view right, Colour ink) {
    if (!shown_.contains(point)) return;
    const Style style{ink, point == picture_.cursor ? colour::kCursor : colour::kWood, true};
    canvas_.write(cell_of(point) - Point{1, 0}, left, style);
    canvas_.write(cell_of(point) + Point{1, 0}, right, style);
  }

  [[nodiscard]] Span stone_at(Point point, Side side) const {
    const int number = picture_.number_at(point);
    if (number == 0) return grid_stone(canvas_, side);
    const auto digits = pitch_.x > 2   ? fmt::format("{:^3}", number)
                        : number < 100 ? fmt::format("{:>2}", number)
                                       : fmt::format("{:02}", number % 100);
    return {digits, side == Side::kBlack ? Style{colour::kWhite, colour::kBlack, false, true}
                                         : Style{colour::kBlack, colour::kWhite}};
  }

  /// What stands on the point, or else the piece of grid that is there.
  [[nodiscard]] Span content_at(Point point) const {
    for (const Side side : kSides) {
      if (picture_.position.at(point) == stone_of(side)) return stone_at(point, side);
    }
    if (const auto sign = picture_.sign_at(point)) return *sign;
    if (std::ranges::count(picture_.forbidden, point) > 0) {
      return {canvas_.glyph("×", "!"), {colour::kDeepRed, colour::kWood, true}};
    }
    if (const int heat = picture_.heat_at(point)) return {std::to_string(heat), heat_style(heat)};
    Span grid{"", kGridStyle};
    append_utf8(grid.text, canvas_.at(cell_of(point)).character);
    return grid;
  }

  void draw_content(Point point) {
    auto [text, style, key] = content_at(point);
    const Point cell = cell_of(point);
    const bool is_number = display_width(text) > 1;
    const bool is_bare = style.paper == colour::kWood;
    const bool is_boxed = is_bare && point != picture_.cursor && picture_.is_shaded(point);
    if (picture_.is_winning(point) || is_boxed) {
      style = {style.ink, colour::kHint, style.bold, true};
    } else if (point == picture_.cursor && (is_number || is_bare)) {
      style.paper = colour::kCursor;
    } else if (point == picture_.last_move() && is_number && !picture_.shows_line()) {
      style.paper = colour::kLastMove;
    } else if (is_bare && picture_.has_mark(point, play::MarkKind::kFigure)) {
      style = {style.ink, colour::kFigure, style.bold, true};
    }
    style.mono_underline = point == picture_.last_move() || (is_number && point == picture_.cursor);
    if (picture_.is_shaded(point)) {
      tint_box_around(point);
    } else if (style.paper != colour::kWood || picture_.position.at(point) != Cell::kEmpty) {
      pad_beside(cell, style);
    }
    canvas_.write(cell - Point{is_number, 0}, text, style);
  }

  /// Colours the grid between a point of a shaded box and its neighbours in the box.
  void tint_box_around(Point point) {
    const auto reach = [&](Point step, int pitch) {
      const Point next = point + step;
      return shown_.contains(next) && picture_.is_shaded(next) ? pitch - 1 : 0;
    };
    const int margin = pitch_.x > 2 ? 1 : 0;
    for (int y = 0; y <= reach({0, 1}, pitch_.y); ++y) {
      for (int x = -margin; x <= std::max(margin, reach({1, 0}, pitch_.x)); ++x) {
        const Point cell = cell_of(point) + Point{x, y};
        if (canvas_.at(cell).style != kGridStyle) continue;
        canvas_.put(cell, canvas_.at(cell).character, {colour::kGrid, colour::kHint, false, true});
      }
    }
  }

  /// Clears the grid next to a mark: to give it room on a large grid, or to join up coloured ones.
  void pad_beside(Point cell, const Style& style) {
    const bool large = pitch_.x > 2;
    if (!large && (style.paper == colour::kWood || style.paper == colour::kCursor)) return;
    for (const int side : {-1, 1}) {
      const Point beside = cell + Point{side, 0};
      if (canvas_.at(beside).style != kGridStyle || (!large && side > 0)) continue;
      canvas_.put(beside, U' ', {style.ink, style.paper});
    }
  }

  Canvas& canvas_;
  Area area_;
  const BoardPicture& picture_;
  const RuleSet& rules_;
  Point pitch_;
  /// In points of the board.
  Area shown_;
};

}  // namespace

Span grid_stone(const Canvas& canvas, Side side) {
  if (side == Side::kBlack) return {canvas.glyph("●", "X"), {colour::kBlack, colour::kWood}};
  return {canvas.glyph("○", "O"), {colour::kWhite, colour::kWood, true}};
}

Area grid_extent(const BoardPicture& picture, const Area& room) {
  const Area whole = extent_at_pitch(picture.position.rules(), grid_pitch(picture, room));
  return {0, 0, std::min(whole.width, room.width), std::min(whole.height, room.height)};
}

void draw_grid(Canvas& canvas, const Area& area, const BoardPicture& picture, Point& scroll) {
  GridPainter(canvas, area, picture, scroll).paint();
}

}  // namespace inarow::terminal

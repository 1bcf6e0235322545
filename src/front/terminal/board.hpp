#pragma once

#include <optional>
#include <string>
#include <vector>

#include "front/terminal/canvas.hpp"
#include "play/scene.hpp"

namespace inarow::terminal {

/// One character that a tree puts on a free point.
struct BoardNote {
  Point point;
  std::string sign;
};

/// A position and the marks to draw on it.
struct BoardPicture {
  explicit BoardPicture(const play::Scene& scene)
      : position(scene.position),
        forbidden(scene.forbidden),
        marks(scene.marks),
        zone(scene.zone) {}

  const Position& position;
  const std::vector<Point>& forbidden;
  const std::vector<play::Mark>& marks;
  const std::vector<Point>& zone;
  /// They give way to marks.
  std::vector<BoardNote> notes;
  std::optional<Point> cursor;
  bool shows_numbers = false;
  /// By RuleSet::index_of, from 0 (not shown) to 9; empty without the heat map.
  std::vector<int> heat;

  [[nodiscard]] std::optional<Point> last_move() const;
  [[nodiscard]] bool is_winning(Point point) const;
  [[nodiscard]] int heat_at(Point point) const;
  /// The number to show on a stone, or 0: its place in a line if one is shown, else in the game.
  [[nodiscard]] int number_at(Point point) const;
  [[nodiscard]] bool shows_line() const;
  [[nodiscard]] bool has_mark(Point point, play::MarkKind kind) const;
  /// It lies in the box of a hint, or the zone of an opening.
  [[nodiscard]] bool is_shaded(Point point) const;
  /// The one character by which the coach points at a free point.
  [[nodiscard]] std::optional<Span> sign_at(Point point) const;
};

/// Each of `scores` as a heat from 0 to 9. Scores grow by multiples, so the scale is logarithmic.
[[nodiscard]] std::vector<int> heat_of(const std::vector<int>& scores);
[[nodiscard]] Style heat_style(int heat);

/// A side's stone as it looks on this board, three columns wide.
[[nodiscard]] Span stone_sample(const Canvas& canvas, const RuleSet& rules, Side side);

/// The size that the board takes, which is never more than `room`.
[[nodiscard]] Area board_extent(const BoardPicture& picture, const Area& room);
/// Draws in an area of that size, with a kPick button on every point. `scroll` is the first point
/// shown; it moves as far as it must to show the cursor, and the last move if both fit.
void draw_board(Canvas& canvas, const Area& area, const BoardPicture& picture, Point& scroll);

}  // namespace inarow::terminal

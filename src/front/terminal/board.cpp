#include "front/terminal/board.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "front/terminal/board_styles.hpp"

namespace inarow::terminal {

std::optional<Point> BoardPicture::last_move() const {
  const auto& moves = position.moves();
  return moves.empty() || moves.back() == kPass ? std::nullopt : std::optional(moves.back());
}

bool BoardPicture::is_winning(Point point) const {
  return std::ranges::count(position.outcome().line, point) > 0;
}

int BoardPicture::heat_at(Point point) const {
  return heat.empty() ? 0 : heat[position.rules().index_of(point)];
}

int BoardPicture::number_at(Point point) const {
  for (const play::Mark& mark : marks) {
    if (mark.kind == play::MarkKind::kLineMove && mark.point == point) return mark.number;
  }
  if (!shows_numbers || shows_line()) return 0;
  const auto found = std::ranges::find(position.moves(), point);
  return found == position.moves().end() ? 0
                                         : static_cast<int>(found - position.moves().begin()) + 1;
}

bool BoardPicture::shows_line() const {
  return std::ranges::count(marks, play::MarkKind::kLineMove, &play::Mark::kind) > 0;
}

bool BoardPicture::has_mark(Point point, play::MarkKind kind) const {
  return std::ranges::count(marks, play::Mark{point, kind}) > 0;
}

bool BoardPicture::is_shaded(Point point) const {
  return has_mark(point, play::MarkKind::kArea) || std::ranges::count(zone, point) > 0;
}

std::optional<Span> BoardPicture::sign_at(Point point) const {
  const auto sign = [](std::string text, Colour paper) {
    return Span{std::move(text), {colour::kWhite, paper, true, true}};
  };
  // Letters, since there may be more offers than digits.
  const auto offer_letter = [](int number, char first) {
    return std::string(1, static_cast<char>(first + (number - 1) % 26));
  };
  for (const play::Mark& mark : marks) {
    if (mark.point != point) continue;
    switch (mark.kind) {
      case play::MarkKind::kMistake: return sign("?", colour::kDeepRed);
      case play::MarkKind::kGood: return sign("*", colour::kGreen);
      case play::MarkKind::kAsked: return sign("=", colour::kDeepBlue);
      case play::MarkKind::kCandidate:
        return sign(std::to_string(mark.number),
                    mark.number == 1 ? colour::kGreen : colour::kDeepBlue);
      case play::MarkKind::kOffer: return sign(offer_letter(mark.number, 'A'), colour::kBlack);
      case play::MarkKind::kAlike:
        return Span{offer_letter(mark.number, 'a'), {colour::kDeepRed, colour::kWood}};
      case play::MarkKind::kUnrefuted: return sign("o", colour::kGreen);
      case play::MarkKind::kLoses:
        return Span{mark.number < 10 ? std::to_string(mark.number) : "x",
                    {colour::kDeepRed, colour::kWood}};
      default: break;
    }
  }
  const auto note = std::ranges::find(notes, point, &BoardNote::point);
  if (note == notes.end()) return std::nullopt;
  return Span{note->sign, {colour::kBlack, colour::kFigure, true, true}};
}

std::vector<int> heat_of(const std::vector<int>& scores) {
  int low = std::numeric_limits<int>::max();
  int high = 0;
  for (const int score : scores) {
    if (score > 0) low = std::min(low, score);
    high = std::max(high, score);
  }
  std::vector<int> heat(scores.size());
  for (std::size_t i = 0; i < scores.size(); ++i) {
    if (scores[i] <= 0) continue;
    const double share =
        high > low ? std::log(1.0 * scores[i] / low) / std::log(1.0 * high / low) : 0;
    heat[i] = 1 + static_cast<int>(8 * share + 1e-9);
  }
  return heat;
}

Style heat_style(int heat) {
  // The two lowest cover most of the board, so they stay faint.
  if (heat <= 2) return {colour::kGrid, colour::kWood};
  constexpr std::array<Colour, 7> kHeatColours{
      {{180, 3}, {222, 3}, {220, 7}, {214, 7}, {208, 5}, {202, 1}, {160, 1}}};
  return {heat < 9 ? colour::kWoodLabel : colour::kWhite, kHeatColours[heat - 3], heat == 9,
          heat >= 8};
}

Span stone_sample(const Canvas& canvas, const RuleSet& rules, Side side) {
  Span stone = rules.is_tictactoe() ? cell_mark(side) : grid_stone(canvas, side);
  stone.text = " " + stone.text + " ";
  return stone;
}

Area board_extent(const BoardPicture& picture, const Area& room) {
  return picture.position.rules().is_tictactoe() ? cells_extent(room) : grid_extent(picture, room);
}

void draw_board(Canvas& canvas, const Area& area, const BoardPicture& picture, Point& scroll) {
  if (picture.position.rules().is_tictactoe()) return draw_cells(canvas, area, picture);
  draw_grid(canvas, area, picture, scroll);
}

}  // namespace inarow::terminal

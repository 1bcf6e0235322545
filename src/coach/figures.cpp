#include "coach/figures.hpp"

#include <algorithm>

#include "engine/prove/vcf.hpp"
#include "rules/window.hpp"

namespace inarow::coach {
namespace {

using opponents::Shape;

constexpr int kLineCount = static_cast<int>(kDirections.size());

bool are_in_line(Point a, Point b, Point step) {
  return (a.x - b.x) * step.y == (a.y - b.y) * step.x;
}

void sort_along_line(std::vector<Point>& stones) {
  std::ranges::sort(stones, {}, [](Point point) { return std::pair(point.x, -point.y); });
  stones.erase(std::unique(stones.begin(), stones.end()), stones.end());
}

void sort_strongest_first(std::vector<Figure>& figures) {
  std::ranges::stable_sort(figures, std::greater{}, &Figure::shape);
}

/// The side's stones in each of the fullest windows through `point` that it can still win.
std::vector<std::vector<Point>> fullest_windows(const Position& position, Point point, Side side,
                                                Point step) {
  const int k = position.rules().k();
  std::vector<std::vector<Point>> fullest;
  for (int start = 1 - k; start <= 0; ++start) {
    std::vector<Point> stones;
    bool open = window_wins(position.rules(), side, position.at(point + step * (start - 1)),
                            position.at(point + step * (start + k)));
    for (int i = start; i < start + k && open; ++i) {
      const Cell cell = i == 0 ? stone_of(side) : position.at(point + step * i);
      if (cell == stone_of(side)) stones.push_back(point + step * i);
      open = cell == stone_of(side) || cell == Cell::kEmpty;
    }
    if (!open || (!fullest.empty() && stones.size() < fullest[0].size())) continue;
    if (!fullest.empty() && stones.size() > fullest[0].size()) fullest.clear();
    if (std::ranges::find(fullest, stones) == fullest.end()) fullest.push_back(stones);
  }
  return fullest;
}

/// Whether `stones` make the shape without the side's other stones in their line.
bool make_shape_alone(const Position& position, const std::vector<Point>& stones, Side side,
                      int direction, Shape shape) {
  const Point step = kDirections[direction];
  std::vector<Stone> board = position.stones();
  std::erase_if(board, [&](const Stone& stone) {
    return stone.side == side && are_in_line(stone.point, stones[0], step);
  });
  for (const Point point : stones) board.push_back({point, side});
  const auto alone = Position::set_up(position.rules(), board, side);
  return alone && opponents::shape_at(*alone, stones[0], side, direction) == shape;
}

/// What a stone of `side` on `point` makes, or has made, along one line.
Figure figure_through(const Position& position, Point point, Side side, int direction) {
  Figure figure{opponents::shape_at(position, point, side, direction), side};
  const Point step = kDirections[direction];
  if (figure.shape == Shape::kNothing) return figure;
  if (figure.shape == Shape::kFive || figure.shape < Shape::kTwo) {
    const Run run = run_through(position, point, step, side);
    for (int i = 1; i <= run.length; ++i) figure.stones.push_back(run.before + step * i);
  } else {
    auto windows = fullest_windows(position, point, side, step);
    const auto enough = std::ranges::find_if(windows, [&](const std::vector<Point>& stones) {
      return windows.size() == 1 ||
             make_shape_alone(position, stones, side, direction, figure.shape);
    });
    if (enough != windows.end()) windows = {*enough};
    for (const auto& stones : windows) {
      figure.stones.insert(figure.stones.end(), stones.begin(), stones.end());
    }
  }
  sort_along_line(figure.stones);
  return figure;
}

/// With three in a row to win, an "open three" is a lone stone, which is not worth naming.
bool is_threat(const Figure& figure) {
  return figure.shape >= Shape::kOpenThree && figure.stones.size() > 1;
}

std::vector<Figure> figures_through(const Position& position, Point point, Side side) {
  std::vector<Figure> figures;
  for (int direction = 0; direction < kLineCount; ++direction) {
    Figure figure = figure_through(position, point, side, direction);
    if (figure.stones.size() > 1) figures.push_back(std::move(figure));
  }
  sort_strongest_first(figures);
  return figures;
}

opponents::Fork fork_among(const std::vector<Figure>& figures) {
  std::array<Shape, 4> shapes{};
  std::ranges::transform(figures, shapes.begin(), &Figure::shape);
  return opponents::fork_of(shapes);
}

bool holds_stones_of(const Figure& whole, const Figure& part) {
  return std::ranges::all_of(
      part.stones, [&](Point stone) { return std::ranges::count(whole.stones, stone) > 0; });
}

/// The points on which `side` would win.
std::vector<Point> winning_points(const Position& position, Side side) {
  auto points = position.rules().points();
  std::erase_if(points, [&](Point point) {
    return position.at(point) != Cell::kEmpty ||
           position.verdict_at(point, side) != RunVerdict::kWins;
  });
  return points;
}

bool threatens_five(const Tactic& tactic) {
  return !tactic.makes.empty() && tactic.makes[0].shape >= Shape::kFour;
}

bool makes_threat(const Tactic& tactic) {
  return !tactic.makes.empty() && is_threat(tactic.makes[0]);
}

/// The last fork, or the open four or trap if no fork led straight to it.
std::size_t find_finish(const std::vector<Tactic>& moves) {
  const std::size_t five = moves.size() - 1;
  const auto is_unstoppable = [](const Tactic& tactic) {
    return tactic.trap || tactic.fork == opponents::Fork::kDoubleFour ||
           (!tactic.makes.empty() && tactic.makes[0].shape == Shape::kOpenFour);
  };
  if (five == 0 || !is_unstoppable(moves[five - 1])) return five;
  const Tactic& blow = moves[five - 1];
  if (five == 1 || moves[five - 2].fork == opponents::Fork::kNone) return five - 1;
  const bool grew_from_fork = blow.makes[0].shape == Shape::kOpenFour &&
                              std::ranges::any_of(moves[five - 2].makes, [&](const Figure& three) {
                                return holds_stones_of(blow.makes[0], three);
                              });
  return grew_from_fork ? five - 2 : five - 1;
}

}  // namespace

bool Tactic::attacks() const { return makes_threat(*this) || threatens_vcf; }

std::vector<Figure> threats_of(const Position& position, Side side, std::optional<Point> through) {
  std::vector<Figure> threats;
  for (const auto [stone, owner] : position.stones()) {
    for (int direction = 0; direction < kLineCount && owner == side; ++direction) {
      if ((through && !are_in_line(stone, *through, kDirections[direction])) ||
          opponents::shape_at(position, stone, side, direction) < Shape::kOpenThree) {
        continue;
      }
      Figure figure = figure_through(position, stone, side, direction);
      if (is_threat(figure) && std::ranges::count(threats, figure) == 0) {
        threats.push_back(std::move(figure));
      }
    }
  }
  sort_strongest_first(threats);
  return threats;
}

std::vector<Figure> foul_figures(const Position& position, Point point) {
  const Foul foul = position.foul_at(point);
  std::vector<Figure> figures;
  for (int direction = 0; direction < kLineCount && foul != Foul::kNone; ++direction) {
    const Figure figure = figure_through(position, point, Side::kBlack, direction);
    const bool counts = foul == Foul::kOverline     ? figure.shape == Shape::kOverline
                        : foul == Foul::kDoubleFour ? figure.shape >= Shape::kFour
                                                    : figure.shape == Shape::kOpenThree;
    if (counts) figures.push_back(figure);
  }
  return figures;
}

Tactic tactic_of(const Position& position, Move move) {
  Tactic tactic{move};
  if (move == kPass) return tactic;
  const Side mover = position.to_move();
  const Side waiter = opponent(mover);
  Position after = position;
  after.play_legal(move);

  tactic.makes = figures_through(after, move, mover);
  const Shape best = tactic.makes.empty() ? Shape::kNothing : tactic.makes[0].shape;
  const Shape least = best == Shape::kFive        ? best
                      : best >= Shape::kOpenThree ? Shape::kOpenThree
                                                  : Shape::kOpenTwo;
  std::erase_if(tactic.makes, [&](const Figure& figure) { return figure.shape < least; });
  if (best == Shape::kFive) return tactic;
  tactic.fork = fork_among(tactic.makes);

  const auto left = threats_of(after, waiter, move);
  tactic.blocks = threats_of(position, waiter, move);
  std::erase_if(tactic.blocks,
                [&](const Figure& threat) { return std::ranges::count(left, threat); });
  if (!position.rules().has_fouls(waiter) || position.foul_at(move) == Foul::kNone) {
    const auto denied = figures_through(position, move, waiter);
    if (!denied.empty()) tactic.denies = denied[0].shape;
    tactic.prevents = fork_among(denied);
  }
  if (position.rules().has_fouls(waiter) && best == Shape::kFour) {
    const auto fives = winning_points(after, mover);
    tactic.trap_foul = fives.size() == 1 ? after.foul_at(fives[0]) : Foul::kNone;
    if (tactic.trap_foul != Foul::kNone) tactic.trap = fives[0];
  }
  tactic.threatens_vcf = position.rules().k() == 5 && best < Shape::kOpenThree &&
                         !after.outcome().is_over() && threats_of(after, mover).empty() &&
                         engine::prove::faces_vcf(after);
  return tactic;
}

Plan plan_of(const Position& position, std::span<const Move> line) {
  std::vector<Tactic> moves;
  Position now = position;
  for (const Move move : line) {
    if (now.to_move() == position.to_move()) moves.push_back(tactic_of(now, move));
    now.play_legal(move);
  }
  const std::size_t finish = find_finish(moves);
  Method method = Method::kQuiet;
  if (moves.size() == 1) {
    method = Method::kFive;
  } else if (finish == 0) {
    method = Method::kOneBlow;
  } else if (std::ranges::all_of(moves, threatens_five)) {
    method = Method::kFours;
  } else if (std::ranges::all_of(moves, makes_threat)) {
    method = Method::kFoursAndThrees;
  }
  return {position.to_move(), {line.begin(), line.end()},  method, moves[0],
          moves[finish],      2 * static_cast<int>(finish)};
}

}  // namespace inarow::coach

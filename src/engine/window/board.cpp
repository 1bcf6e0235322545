#include "engine/window/board.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "rules/window.hpp"

namespace inarow::engine::window {

Board::Board(const Position& position)
    : rules_(position.rules()),
      to_move_(position.to_move()),
      holding_(rules_.area()),
      touching_(rules_.area()) {
  for (const Point point : rules_.points()) cells_[number_of(point)] = position.at(point);
  cells_[kNowhere] = Cell::kEdge;
  for (const Point first : rules_.points()) {
    for (const Point step : kDirections) {
      if (rules_.contains(first + step * (rules_.k() - 1))) add_window(first, step);
    }
  }
}

void Board::add_window(Point first, Point step) {
  const int id = static_cast<int>(windows_.size());
  Window window{number_of(first), rules_.index_of(step), number_of(first - step),
                number_of(first + step * rules_.k())};
  for (int i = 0; i < rules_.k(); ++i) {
    const int point = window.first + i * window.stride;
    holding_[point].push_back(id);
    for (const Side side : kSides) window.stones[index_of(side)] += cells_[point] == stone_of(side);
  }
  for (const int end : {window.before, window.after}) {
    if (end != kNowhere && rules_.rule() != Rule::kFreestyle) touching_[end].push_back(id);
  }
  refresh(window);
  windows_.push_back(window);
}

bool Board::is_legal(int point) const {
  if (!is_free(point)) return false;
  return !rules_.has_fouls(to_move_) || find_foul(rules_, *this, move_of(point)) == Foul::kNone;
}

int Board::winning_point(Side side) const {
  const Totals& totals = totals_[index_of(side)];
  if (totals.threats == 0) return kNowhere;
  for (int point = 0; point < rules_.area(); ++point) {
    if (totals.wins[point] > 0 && is_free(point)) return point;
  }
  return kNowhere;
}

std::vector<int> Board::defences(int threat) const {
  std::vector<int> points{threat};
  if (!rules_.ends_can_block()) return points;
  // A defence must close every threatened window, so the ends of any one of them are enough.
  const auto threatened = std::ranges::find_if(holding_[threat], [this](int id) {
    return windows_[id].missing[index_of(opponent(to_move_))] == 1;
  });
  points.push_back(windows_[*threatened].before);
  points.push_back(windows_[*threatened].after);
  return points;
}

int Board::missing_for(const Window& window, Side side) const {
  if (window.stones[index_of(opponent(side))] > 0) return kClosed;
  if (!window_wins(rules_, side, cells_[window.before], cells_[window.after])) return kClosed;
  return rules_.k() - window.stones[index_of(side)];
}

int Board::worth_of(int missing) const {
  if (missing == kClosed) return 0;
  constexpr std::array kNearlyDone{0, 60, 20, 4};
  const int stones = rules_.k() - missing;
  const bool nearly_done = stones > 0 && missing < std::ssize(kNearlyDone);
  return 1 + stones * stones + (nearly_done ? kNearlyDone[missing] : 0);
}

void Board::change(int point, Cell cell) {
  const bool placing = cell != Cell::kEmpty;
  const int owner = index_of(placing ? to_move_ : opponent(to_move_));
  to_move_ = opponent(to_move_);
  hash_ = ~hash_;
  if (point == kNowhere) return;
  hash_ ^= scramble(2 * point + owner + 1);
  cells_[point] = cell;
  for (const int id : holding_[point]) {
    windows_[id].stones[owner] += placing ? 1 : -1;
    refresh(windows_[id]);
  }
  for (const int id : touching_[point]) refresh(windows_[id]);
}

void Board::refresh(Window& window) {
  for (const Side side : kSides) {
    const int now = missing_for(window, side);
    const int was = std::exchange(window.missing[index_of(side)], now);
    if (now == was) continue;
    const int worth = worth_of(now) - worth_of(was);
    const int wins = (now == 1) - (was == 1);
    const int threats_made = (now == 2) - (was == 2);
    Totals& totals = totals_[index_of(side)];
    totals.worth += worth;
    totals.threats += wins;
    for (int i = 0, point = window.first; i < rules_.k(); ++i, point += window.stride) {
      totals.heat[point] += worth;
      totals.wins[point] += wins;
      totals.threats_made[point] += threats_made;
    }
  }
}

}  // namespace inarow::engine::window

#include "opponents/tictactoe.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "opponents/scoring.hpp"

namespace inarow::opponents {
namespace {

bool completes_line(const Position& position, Point cell, Side side) {
  return position.verdict_at(cell, side) == RunVerdict::kWins;
}

/// How many lines a mark would leave with two marks and a free cell.
int twos_built(const Position& position, Point cell, Side side) {
  int twos = 0;
  for (int direction = 0; direction < std::ssize(kDirections); ++direction) {
    twos += shape_at(position, cell, side, direction) == Shape::kFour;
  }
  return twos;
}

std::vector<Choice> all_for(Idea idea, const std::vector<Point>& cells) {
  std::vector<Choice> choices;
  choices.reserve(cells.size());
  for (const Point cell : cells) choices.push_back({cell, idea});
  return choices;
}

std::vector<Point> completing_cells(const Position& position, Side side) {
  auto cells = position.legal_points();
  std::erase_if(cells, [&](Point cell) { return !completes_line(position, cell, side); });
  return cells;
}

enum class Place { kEdge, kCorner, kCentre };

Place place_of(Point cell) {
  if (cell.x == 1 && cell.y == 1) return Place::kCentre;
  return cell.x != 1 && cell.y != 1 ? Place::kCorner : Place::kEdge;
}

/// Level 4 builds away from the opponent's marks, which is what leaves their forks open.
std::vector<Choice> building_choices(const Position& position) {
  const Side mover = position.to_move();
  const std::vector<Stone> marks = position.stones();
  const auto cells = best_of(position.legal_points(), [&](Point cell) {
    const bool builds = twos_built(position, cell, mover) > 0;
    int distance = 0;
    for (const auto& [point, side] : marks) {
      if (side != mover) distance += std::abs(point.x - cell.x) + std::abs(point.y - cell.y);
    }
    return std::tuple(builds, place_of(cell), builds ? distance : 0);
  });
  if (twos_built(position, cells[0], mover) > 0) return all_for(Idea::kBuildTwo, cells);
  constexpr std::array kIdeaOfPlace{Idea::kRandom, Idea::kCorner, Idea::kCentre};
  return all_for(kIdeaOfPlace[static_cast<int>(place_of(cells[0]))], cells);
}

/// Level 5: minimax over the whole game.
class PerfectPlay {
 public:
  explicit PerfectPlay(Position position) : position_(std::move(position)) {}

  std::vector<Choice> choices() {
    const Side other = opponent(position_.to_move());
    const auto cells = best_of(position_.legal_points(), [&](Point cell) {
      return std::tuple(value_of(cell), completes_line(position_, cell, other), traps_after(cell));
    });
    std::vector<Choice> choices;
    choices.reserve(cells.size());
    for (const Point cell : cells) choices.push_back({cell, idea_of(cell)});
    return choices;
  }

 private:
  static constexpr int kUnseen = -100;
  static constexpr int kBoards = 19'683;

  /// Positive for a move that wins, the more so the sooner; negative for one that loses.
  int value_of(Point cell) {
    position_.play_legal(cell);
    int& value = values_[board_code()];
    if (value == kUnseen) {
      value = position_.outcome().winner ? 1 + position_.empty_count() : -best_value();
    }
    position_.undo();
    return value;
  }

  int best_value() {
    int best = position_.outcome().is_over() ? 0 : kUnseen;
    for (const Point cell : position_.legal_points()) best = std::max(best, value_of(cell));
    return best;
  }

  [[nodiscard]] int board_code() const {
    int code = 0;
    for (int i = 0; i < 9; ++i) code = 3 * code + static_cast<int>(position_.at({i % 3, i / 3}));
    return code;
  }

  /// How many replies to a move would throw away the opponent's draw or win.
  int traps_after(Point cell) {
    const auto result_of = [](int value) { return std::clamp(value, -1, 1); };
    position_.play_legal(cell);
    const int deserved = result_of(best_value());
    const auto traps = std::ranges::count_if(position_.legal_points(), [&](Point reply) {
      return result_of(value_of(reply)) < deserved;
    });
    position_.undo();
    return static_cast<int>(traps);
  }

  Idea idea_of(Point cell) {
    const Side mover = position_.to_move();
    const int value = value_of(cell);
    if (completes_line(position_, cell, mover)) return Idea::kComplete;
    if (completes_line(position_, cell, opponent(mover))) return Idea::kBlock;
    if (value > 0) return twos_built(position_, cell, mover) > 1 ? Idea::kFork : Idea::kForceWin;
    if (value < 0) return Idea::kResist;
    const auto forks = [&](Point free) { return twos_built(position_, free, opponent(mover)) > 1; };
    if (std::ranges::any_of(position_.legal_points(), forks)) return Idea::kPreventFork;
    return traps_after(cell) > 0 ? Idea::kSetTrap : Idea::kHoldDraw;
  }

  Position position_;
  std::vector<int> values_ = std::vector<int>(kBoards, kUnseen);
};

}  // namespace

std::vector<Choice> tictactoe_choices(const Position& position, int level) {
  if (level >= 5) return PerfectPlay(position).choices();
  const auto wins = completing_cells(position, position.to_move());
  if (level >= 3 && !wins.empty()) return all_for(Idea::kComplete, wins);
  const auto blocks = completing_cells(position, opponent(position.to_move()));
  if (level >= 2 && !blocks.empty()) return all_for(Idea::kBlock, blocks);
  return level == 4 ? building_choices(position) : all_for(Idea::kRandom, position.legal_points());
}

}  // namespace inarow::opponents

#include "lab/check/scenes.hpp"

#include <algorithm>
#include <cassert>
#include <string_view>

#include "base/random.hpp"

namespace inarow::check {
namespace {

/// Black's and White's.
using Stones = std::array<std::vector<Point>, 2>;

/// Plays until a side has none left, putting off any that would be a foul so far.
Position play_in_turn(const RuleSet& rules, Stones stones) {
  Position position(rules);
  while (!stones[index_of(position.to_move())].empty()) {
    auto& own = stones[index_of(position.to_move())];
    const auto next =
        std::ranges::find_if(own, [&](Point point) { return position.is_legal(point); });
    assert(next != own.end());
    position.play_legal(*next);
    own.erase(next);
  }
  return position;
}

/// Five points in a row, of which one is free.
struct Four {
  Point start;
  Point step;
  int gap;

  [[nodiscard]] Point fifth() const { return start + step * gap; }
  [[nodiscard]] std::vector<Point> stones() const {
    std::vector<Point> points;
    for (int i = 0; i < 5; ++i) {
      if (i != gap) points.push_back(start + step * i);
    }
    return points;
  }
};

constexpr std::array<Four, 4> kFours{
    {{{2, 3}, {1, 0}, 2}, {{12, 0}, {0, 1}, 4}, {{5, 6}, {1, 1}, 1}, {{1, 13}, {1, -1}, 3}}};

/// The bot is to move, as Black if `number` is even. Each side is given four stones.
Position bot_to_move(const RuleSet& rules, std::size_t number, const std::vector<Point>& own,
                     std::vector<Point> theirs) {
  if (number % 2 == 0) return play_in_turn(rules, {own, theirs});
  theirs.push_back({14, 14});
  return play_in_turn(rules, {theirs, own});
}

/// Six of the seven free points would make an overline, so that luck seldom passes for knowledge.
Position overlines(bool is_upside_down) {
  constexpr std::string_view kBoard =
      ".XOOXXOOXXOOXXO"
      "OOXXOOXXOOXXOOX"
      "XX.XXXOOOXX.XXX"
      "OOXXOOXXOOXXOOX"
      "OXOOXOOOXXOOXOO"
      "OOXOOOXXOOXXOOX"
      "XXOOXXOOXXOOXXO"
      "XX.XXXOOOXX.XXX"
      "XXOOXXOOXXOOXXO"
      "OOXXOOXXOOXXOOX"
      "OXOOXXOOXXOOXOO"
      "OOXXOOXXOOXXOOX"
      "XX.XXXOOOXX.XXX"
      "OOXXOOXXOOXXOOX"
      "XOOOOXOOOXOOOXO";
  const RuleSet rules = RuleSet::usual(Rule::kRenju);
  Stones stones;
  for (const Point point : rules.points()) {
    const char stone = kBoard[rules.index_of(point)];
    if (stone == '.') continue;
    stones[stone == 'X' ? 0 : 1].push_back(is_upside_down ? Point{14, 14} - point : point);
  }
  return play_in_turn(rules, stones);
}

}  // namespace

Position nearly_full(const RuleSet& rules, int free, std::uint64_t seed) {
  std::vector<Point> points = rules.points();
  Random(seed).shuffle(points);
  // No three stones of this pattern are in a row.
  Stones stones;
  for (const Point point : points) stones[(point.x / 2 + point.y) % 2].push_back(point);
  Position position = play_in_turn(rules, stones);
  while (position.empty_count() < free) position.undo();
  return position;
}

Position early_game(const RuleSet& rules) {
  return play_in_turn(rules, {{{{7, 7}, {9, 8}}, {{8, 6}}}});
}

std::vector<OnlyMove> blocks(const RuleSet& rules) {
  const std::vector<Point> harmless{{8, 1}, {10, 12}, {14, 7}, {7, 13}};
  std::vector<OnlyMove> scenes(kFours.size());
  for (std::size_t i = 0; i < kFours.size(); ++i) {
    scenes[i] = {bot_to_move(rules, i, harmless, kFours[i].stones()), kFours[i].fifth()};
  }
  return scenes;
}

std::vector<OnlyMove> wins(const RuleSet& rules) {
  std::vector<OnlyMove> scenes(kFours.size());
  for (std::size_t i = 0; i < kFours.size(); ++i) {
    const Four& theirs = kFours[(i + 1) % kFours.size()];
    scenes[i] = {bot_to_move(rules, i, kFours[i].stones(), theirs.stones()), kFours[i].fifth()};
  }
  return scenes;
}

std::vector<Position> renju_traps() {
  const RuleSet rules = RuleSet::usual(Rule::kRenju);
  const Stones double_three{
      {{{5, 7}, {6, 7}, {7, 5}, {7, 6}}, {{0, 0}, {14, 0}, {0, 14}, {14, 14}}}};
  const Stones double_four{{{{4, 7}, {5, 7}, {6, 7}, {7, 4}, {7, 5}, {7, 6}},
                            {{3, 7}, {7, 3}, {0, 0}, {14, 0}, {0, 14}, {14, 14}}}};
  return {play_in_turn(rules, double_three), play_in_turn(rules, double_four), overlines(false),
          overlines(true)};
}

}  // namespace inarow::check

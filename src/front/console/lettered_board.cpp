#include "front/console/lettered_board.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace inarow::console {
namespace {

char sign_on(const play::Scene& scene, Point point) {
  for (const Side side : kSides) {
    if (scene.position.at(point) == stone_of(side)) return letter_of(side);
  }
  if (std::ranges::count(scene.marks, play::Mark{point, play::MarkKind::kGood}) > 0) return '*';
  return std::ranges::count(scene.forbidden, point) > 0 ? '!' : '.';
}

}  // namespace

std::string lettered_board(const play::Scene& scene) {
  const RuleSet& rules = scene.position.rules();
  const Move last = scene.position.moves().empty() ? kPass : scene.position.moves().back();
  std::string board;
  for (int y = 0; y < rules.height(); ++y) {
    board += fmt::format("{:>2} ", rules.height() - y);
    for (int x = 0; x < rules.width(); ++x) {
      board += last == Point{x, y} ? '(' : last == Point{x - 1, y} ? ')' : ' ';
      board += sign_on(scene, {x, y});
    }
    board += last == Point{rules.width() - 1, y} ? ")\n" : "\n";
  }
  board += "   ";
  for (int x = 0; x < rules.width(); ++x) board += {' ', static_cast<char>('a' + x)};
  return board;
}

}  // namespace inarow::console

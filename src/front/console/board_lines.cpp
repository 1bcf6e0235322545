#include "front/console/board_lines.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace inarow::console {
namespace {

std::string mark_at(const play::Game& game, const play::Scene& scene, Point point) {
  for (const Side side : kSides) {
    if (game.position().at(point) != stone_of(side)) continue;
    if (game.opening().is_done()) return std::string(mark_of(game.seat_of(side)));
    return side == Side::kBlack ? "B" : "W";
  }
  for (const play::Mark& mark : scene.marks) {
    if (mark.point != point) continue;
    if (mark.kind == play::MarkKind::kOffer) return "?";
    if (mark.kind == play::MarkKind::kAlike) return "=";
  }
  return std::ranges::count(scene.zone, point) > 0 ? "." : " ";
}

}  // namespace

std::string board_lines(const play::Game& game, const play::Scene& scene) {
  const RuleSet& rules = game.rules();
  const bool numbered = rules.width() != 3 || rules.height() != 3;
  std::string lines;
  const auto add_line = [&](const std::string& label, std::string_view between, const auto& cell) {
    std::string line = numbered ? fmt::format("{:>2} ", label) : "";
    for (int x = 0; x < rules.width(); ++x) line.append(x > 0 ? between : "").append(cell(x));
    lines.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
  };
  if (numbered) add_line("", " ", [](int x) { return fmt::format("{:>2} ", x + 1); });
  for (int y = 0; y < rules.height(); ++y) {
    if (y > 0) add_line("", "|", [](int) { return "---"; });
    add_line(std::to_string(y + 1), "|", [&](int x) {
      return fmt::format(" {} ", mark_at(game, scene, {x, y}));
    });
  }
  return lines;
}

}  // namespace inarow::console

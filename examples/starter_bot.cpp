// A Gomocup bot to start from: it extends its own lines and blocks the opponent's, and never looks
// ahead. Measure each improvement with `inarow match ./pbrain-starter level:3`.
#include <algorithm>
#include <inarow/bot.hpp>

using namespace inarow::api;

/// How many stones of one colour touch the point along a line, on both sides together.
int touching(const Game& game, Point point, Point step, Stone stone) {
  int count = 0;
  for (const int way : {1, -1}) {
    for (int i = way; game.at({point.x + i * step.x, point.y + i * step.y}) == stone; i += way) {
      ++count;
    }
  }
  return count;
}

int worth(const Game& game, Point point) {
  // Between equals, the centre is better.
  int sum = -std::abs(point.x - game.width() / 2) - std::abs(point.y - game.height() / 2);
  for (const Stone stone : {Stone::kBlack, Stone::kWhite}) {
    for (const Point step : {Point{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
      const int length = std::min(touching(game, point, step, stone), 4);
      sum += (stone == game.to_move() ? 12 : 8) << (3 * length);
    }
  }
  return sum;
}

Point choose(const Game& game, const Limits& /*limits*/) {
  return std::ranges::max(game.legal_points(), {}, [&](Point point) { return worth(game, point); });
}

int main() { run_gomocup({"starter", "1.0", "you", choose}); }

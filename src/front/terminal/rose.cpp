#include "front/terminal/rose.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace inarow::terminal {
namespace {

constexpr double kRadiansPerSecond = 0.35;
constexpr double kHuesPerSecond = 1.5;

/// Once round the colour wheel.
constexpr std::array<Colour, 18> kRoseHues{{{204, 1},
                                            {205, 5},
                                            {206, 5},
                                            {170, 5},
                                            {134, 5},
                                            {99, 4},
                                            {69, 4},
                                            {39, 4},
                                            {38, 6},
                                            {43, 6},
                                            {42, 2},
                                            {77, 2},
                                            {112, 2},
                                            {148, 3},
                                            {178, 3},
                                            {214, 3},
                                            {208, 1},
                                            {203, 1}}};

/// The curve is drawn several times, one inside the other.
struct RoseLayer {
  double scale;
  char32_t ascii;
};
constexpr std::array<RoseLayer, 3> kRoseLayers{{{0.5, U'.'}, {0.76, U'+'}, {1.0, U'*'}}};

/// A braille cell is two dots wide and four high, which makes the dots about square.
constexpr char32_t kBlankBraille = 0x2800;
constexpr char32_t kBrailleDots[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};

}  // namespace

void draw_rose(Canvas& canvas, const Area& area, double seconds) {
  const double radius = std::min(area.width, 2 * area.height) - 1;
  const int steps = static_cast<int>(14 * radius);
  for (const RoseLayer& layer : kRoseLayers) {
    for (int step = 0; step < steps; ++step) {
      const double theta = 2 * std::numbers::pi * step / steps;
      const double r = layer.scale * std::cos(2 * theta);
      const double turned = theta + kRadiansPerSecond * seconds;
      const int x = static_cast<int>(area.width + radius * r * std::cos(turned));
      const int y = static_cast<int>(2 * area.height + radius * r * std::sin(turned));
      const Point cell{area.x + x / 2, area.y + y / 4};
      const auto hue = static_cast<std::size_t>(kHuesPerSecond * seconds + 5 * (1 - std::abs(r)));
      const char32_t dots = std::max(canvas.at(cell).character, kBlankBraille);
      canvas.put(cell, canvas.is_ascii() ? layer.ascii : dots | kBrailleDots[y % 4][x % 2],
                 {kRoseHues[hue % kRoseHues.size()]});
    }
  }
}

}  // namespace inarow::terminal

#include "lab/match/openings.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/opening.hpp"

namespace inarow::match {
namespace {

int usual_opening_stones(const RuleSet& rules, int number) {
  if (rules.area() <= 4 * 4) return 0;
  if (rules.area() < 9 * 9) return 2;
  return 3 + number % 3;
}

/// The same for an opening and its mirror images, whatever the order of each side's stones.
std::vector<int> canonical_stones(const RuleSet& rules, const Opening& opening) {
  std::set<std::vector<int>> images;
  for (int image = 0; image < (rules.width() == rules.height() ? 8 : 4); ++image) {
    std::vector<int> stones;
    for (Point point : opening) {
      if ((image & 1) != 0) point.x = rules.width() - 1 - point.x;
      if ((image & 2) != 0) point.y = rules.height() - 1 - point.y;
      if ((image & 4) != 0) std::swap(point.x, point.y);
      stones.push_back(2 * rules.index_of(point) + static_cast<int>(stones.size() % 2));
    }
    std::ranges::sort(stones);
    images.insert(stones);
  }
  return *images.begin();
}

/// Short searches come first and ask for more, so that the long one seldom turns an opening down.
bool is_even(engine::Engine& engine, const Position& position, const Evenness& evenness,
             const std::stop_token& stop) {
  constexpr std::pair<int, double> kStages[] = {{40, 0.6}, {8, 0.75}, {1, 1}};
  return std::ranges::all_of(kStages, [&](const auto& stage) {
    const auto [divisor, share] = stage;
    engine.clear();
    const auto analysis = engine.search(
        position, {.nodes = std::max<std::uint64_t>(evenness.nodes / divisor, 1)}, stop);
    return !analysis.lines.empty() &&
           std::abs(analysis.lines.front().win_rate - 0.5) <= share * (evenness.most - 0.5);
  });
}

}  // namespace

Opening generate_opening(const Setup& setup, int number, const engine::Limits& effort,
                         const std::stop_token& stop) {
  const int stones = setup.opening_stones.value_or(usual_opening_stones(setup.rules, number));
  if (stones == 0) return {};
  engine::Engine engine;
  Random random(scramble(setup.seed) + number);
  return engine::balanced_moves(engine, Position(setup.rules), stones, effort, random, stop);
}

std::vector<Opening> generate_openings(const Setup& setup, int count, const engine::Limits& effort,
                                       const std::stop_token& stop) {
  constexpr int kMostRepeatsInARow = 20;
  std::vector<Opening> openings;
  std::set<Opening> seen;
  for (int number = 0, repeats = 0; std::ssize(openings) < count && repeats < kMostRepeatsInARow;
       ++number) {
    const Opening opening = generate_opening(setup, number, effort, stop);
    if (stop.stop_requested()) break;
    repeats = seen.insert(opening).second ? 0 : repeats + 1;
    if (repeats == 0) openings.push_back(opening);
  }
  return openings;
}

std::vector<Opening> generate_even_openings(
    const Setup& setup, int count, const Evenness& evenness, const std::stop_token& stop,
    const std::function<void(const std::vector<Opening>&)>& progress) {
  constexpr int kMostFailuresInARow = 200;
  // With fewer stones, self-play would come upon the same openings by chance.
  constexpr int kLeastStones = 5;
  std::vector<Opening> openings;
  std::set<std::vector<int>> seen;
  engine::Engine engine;
  Setup source = setup;
  for (int number = 0, failures = 0;
       std::ssize(openings) < count && failures++ < kMostFailuresInARow; ++number) {
    source.opening_stones =
        setup.opening_stones.value_or(std::min(kLeastStones + number % 3, setup.rules.area() / 4));
    const Opening opening =
        generate_opening(source, number, {.nodes = evenness.nodes / 60 + 1}, stop);
    Position position(setup.rules);
    for (const Move move : opening) position.play_legal(move);
    const bool passes = seen.insert(canonical_stones(setup.rules, opening)).second &&
                        is_even(engine, position, evenness, stop);
    if (stop.stop_requested()) break;
    if (!passes) continue;
    failures = 0;
    openings.push_back(opening);
    if (progress) progress(openings);
  }
  return openings;
}

}  // namespace inarow::match

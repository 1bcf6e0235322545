#include "lab/match/openings.hpp"

#include <set>

#include "engine/opening.hpp"

namespace inarow::match {
namespace {

int usual_opening_stones(const RuleSet& rules, int number) {
  if (rules.area() <= 4 * 4) return 0;
  if (rules.area() < 9 * 9) return 2;
  return 3 + number % 3;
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

}  // namespace inarow::match

#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "base/random.hpp"
#include "rules/notation.hpp"
#include "rules/position.hpp"

namespace inarow::test {

inline RuleSet rules_of(Rule rule, int width, int height, int k = 5) {
  return RuleSet::make(rule, width, height, k).value();
}

inline Point point_named(const RuleSet& rules, std::string_view name) {
  return take_move_name(rules, name).value();
}

/// The position after legal moves such as "h8 i9" or "h8i9".
inline Position after(const RuleSet& rules, std::string_view moves) {
  Position position(rules);
  while (!moves.empty()) {
    if (moves.front() == ' ') {
      moves.remove_prefix(1);
    } else if (const auto move = take_move_name(rules, moves); !move || !position.play(*move)) {
      throw std::invalid_argument("bad move before '" + std::string(moves) + "'");
    }
  }
  return position;
}

/// Up to `stones` random legal moves within `reach` of the centre, none of which ends the game.
inline Position random_position(const RuleSet& rules, int stones, int reach, Random& random) {
  Position position(rules);
  for (int tries = 0; position.stone_count() < stones && tries < 50 * stones; ++tries) {
    const Point step{random.between(-reach, reach), random.between(-reach, reach)};
    if (position.play(rules.centre() + step) && position.outcome().is_over()) position.undo();
  }
  return position;
}

}  // namespace inarow::test

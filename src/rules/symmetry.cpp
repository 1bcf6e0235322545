#include "rules/symmetry.hpp"

#include <cassert>

namespace inarow {

std::span<const Symmetry> Symmetry::all(const RuleSet& rules) {
  static constexpr Symmetry kAll[] = {
      {false, false, false}, {false, true, false}, {false, false, true}, {false, true, true},
      {true, false, false},  {true, true, false},  {true, false, true},  {true, true, true}};
  return std::span(kAll).first(rules.width() == rules.height() ? 8 : 4);
}

Position Symmetry::image(const Position& position) const {
  if (*this == Symmetry{}) return position;
  const RuleSet& rules = position.rules();
  Position start = position;
  while (!start.moves().empty()) start.undo();
  auto stones = start.stones();
  for (Stone& stone : stones) stone.point = image(rules, stone.point);
  Position turned = Position::set_up(rules, stones, start.to_move()).value();
  for (const Move move : position.moves()) {
    [[maybe_unused]] const auto played = turned.play_allowing_foul(image(rules, move));
    assert(played);
  }
  return turned;
}

}  // namespace inarow

#include "lab/match/swap2.hpp"

namespace inarow::match {

play::Game swap2_game(const RuleSet& rules) {
  return play::Game({.rules = rules, .two_players = true, .opening = play::Opening::kSwap2});
}

std::optional<play::Game> after_swap2_turn(play::Game game, std::span<const Move> stones) {
  using enum play::ActionKind;
  const play::Seat seat = game.to_act();
  if (play::is_choice(game.stage())) {
    const auto choice = stones.empty() ? kTakeBlack : stones.size() == 1 ? kTakeWhite : kAddTwo;
    if (!game.act({choice, seat})) return std::nullopt;
  }
  for (const Move stone : stones) {
    if (stone == kPass || !game.act({kMove, seat, stone})) return std::nullopt;
  }
  if (game.stage() == play::Stage::kPlaceThree) return std::nullopt;
  return game;
}

}  // namespace inarow::match

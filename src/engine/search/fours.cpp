#include "engine/search/fours.hpp"

namespace inarow::engine::search {

five::QuickWin FourSearch::attack(five::Square previous) {
  using five::Threat;
  const Side attacker = board_.mover();
  const bool can_trap = board_.rules().has_fouls(board_.opponent());
  five::SquareList fours;
  if (board_.count(board_.opponent(), Threat::kFive) > 0) {
    five::find_moves(board_, fours);
    fours.keep_if(
        [&](five::Square move) { return board_.threat(attacker, move) >= Threat::kFour; });
  } else if (const Threat least = can_trap ? Threat::kFour : Threat::kFourPlus;
             board_.has_at_least(attacker, least)) {
    board_.find_threats(attacker, least, fours);
    fours.keep_if([&](five::Square move) { return is_promising(move, previous); });
  }
  for (const five::Square four : fours) {
    if (nodes_ >= node_budget_) break;
    if (const int plies = plies_after(four)) return {four, plies};
  }
  return {};
}

bool FourSearch::is_promising(five::Square four, five::Square previous) const {
  using five::Threat;
  const Threat threat = board_.threat(board_.mover(), four);
  const bool follows = previous == five::kNoSquare || five::share_a_window(four, previous);
  if (threat >= Threat::kFourThree || (threat == Threat::kFourPlus && follows)) {
    return board_.is_legal(four);
  }
  return five::may_trap(board_, four);
}

/// How long the win that starts with `four` takes against the best block; 0 if none was found.
int FourSearch::plies_after(five::Square four) {
  board_.play(four);
  ++nodes_;
  five::SquareList blocks;
  five::find_moves(board_, blocks);
  int longest = 3;
  for (const five::Square block : blocks) {
    board_.play(block);
    ++nodes_;
    five::QuickWin win = five::find_quick_win(board_);
    if (!win) win = attack(four);
    board_.undo();
    longest = win ? std::max(longest, win.plies + 2) : 0;
    if (!win) break;
  }
  board_.undo();
  return longest;
}

}  // namespace inarow::engine::search

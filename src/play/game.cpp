#include "play/game.hpp"

#include <algorithm>
#include <cassert>

namespace inarow::play {
namespace {

Position before_any_move(Position position) {
  while (!position.moves().empty()) position.undo();
  return position;
}

}  // namespace

Game::Game(const Setup& setup, Position start) : setup_(setup), position_(std::move(start)) {
  assert(position_.moves().empty() && position_.rules() == setup.rules);
}

Position Game::start() const { return before_any_move(position_); }

const Action* Game::colour_choice() const {
  if (setup_.opening != Opening::kSwap2) return nullptr;
  const auto found = std::ranges::find_if(actions_, [](const Action& action) {
    return action.kind == ActionKind::kTakeBlack || action.kind == ActionKind::kTakeWhite;
  });
  return found != actions_.end() ? &*found : nullptr;
}

Stage Game::stage() const {
  if (setup_.opening != Opening::kSwap2 || colour_choice() != nullptr) return Stage::kPlay;
  const int stones = position_.stone_count();
  if (stones < 3) return Stage::kPlaceThree;
  if (std::ranges::count(actions_, ActionKind::kAddTwo, &Action::kind) == 0)
    return Stage::kFirstChoice;
  return stones < 5 ? Stage::kPlaceTwo : Stage::kSecondChoice;
}

Seat Game::to_act() const {
  switch (stage()) {
    case Stage::kPlaceThree:
    case Stage::kSecondChoice: return setup_.opener;
    case Stage::kFirstChoice:
    case Stage::kPlaceTwo: return other(setup_.opener);
    case Stage::kPlay: break;
  }
  return seat_of(position_.to_move());
}

Seat Game::seat_of(Side side) const {
  Seat black = setup_.opener;
  if (const Action* choice = colour_choice()) {
    black = choice->kind == ActionKind::kTakeBlack ? choice->by : other(choice->by);
  }
  return side == Side::kBlack ? black : other(black);
}

Side Game::side_of(Seat seat) const {
  return seat_of(Side::kBlack) == seat ? Side::kBlack : Side::kWhite;
}

std::optional<Finish> Game::finish() const {
  if (!actions_.empty()) {
    const Action& last = actions_.back();
    if (last.kind == ActionKind::kResign) return Finish{Cause::kResignation, other(last.by)};
    if (last.kind == ActionKind::kRunOutOfTime) return Finish{Cause::kTime, other(last.by)};
  }
  const Outcome& outcome = position_.outcome();
  if (!outcome.is_over()) return std::nullopt;
  return outcome.winner ? Finish{Cause::kBoard, seat_of(*outcome.winner)} : Finish{};
}

Milliseconds Game::clock(Seat seat) const {
  Milliseconds used{};
  int moves = 0;
  for (const Action& action : actions_) {
    if (action.by != seat) continue;
    used += action.spent;
    if (action.kind == ActionKind::kMove) ++moves;
  }
  if (!setup_.clock) return used;
  return std::max(Milliseconds(0), setup_.clock->main + moves * setup_.clock->increment - used);
}

bool Game::act(const Action& action) {
  const bool waives_foul =
      action.kind == ActionKind::kMove && position_.outcome().ending == Ending::kFoul;
  if (is_over() && !waives_foul) return false;
  if (action.by != to_act() && action.kind != ActionKind::kResign) return false;
  const Stage now = stage();
  switch (action.kind) {
    case ActionKind::kMove:
      if (is_choice(now) || (now != Stage::kPlay && action.move == kPass)) return false;
      if (!position_.play_allowing_foul(action.move)) return false;
      break;
    case ActionKind::kTakeBlack:
    case ActionKind::kTakeWhite:
      if (!is_choice(now)) return false;
      break;
    case ActionKind::kAddTwo:
      if (now != Stage::kFirstChoice) return false;
      break;
    case ActionKind::kResign:
    case ActionKind::kRunOutOfTime: break;
  }
  actions_.push_back(action);
  return true;
}

Action Game::take_back() {
  const Action last = actions_.back();
  actions_.pop_back();
  if (last.kind == ActionKind::kMove) position_.undo();
  return last;
}

void Game::swap_seats() {
  setup_.opener = other(setup_.opener);
  for (Action& action : actions_) action.by = other(action.by);
}

Game game_at(Setup setup, const Position& position) {
  setup.change_rules(position.rules());
  if (position != Position(position.rules())) setup.opening = Opening::kFree;
  Game game(setup, before_any_move(position));
  // Moves made elsewhere leave the clocks as they start.
  const auto spent = setup.clock.value_or(TimeControl{}).increment;
  for (const Move move : position.moves()) {
    [[maybe_unused]] const bool played = game.act({ActionKind::kMove, game.to_act(), move, spent});
    assert(played);
  }
  return game;
}

}  // namespace inarow::play

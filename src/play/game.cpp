#include "play/game.hpp"

#include <algorithm>
#include <cassert>

#include "rules/opening_names.hpp"

namespace inarow::play {
namespace {

Position before_any_move(Position position) {
  while (!position.moves().empty()) position.undo();
  return position;
}

/// In the order of ActionKind.
constexpr std::array<std::string_view, 13> kActionNames{
    "move",   "black", "white", "add",     "resign",    "time",       "offers",
    "number", "offer", "draw",  "decline", "take_back", "play_anyway"};

/// What the opening takes the action for; empty if it can be no part of one.
std::optional<OpeningAction> in_opening(const OpeningState& opening, const Action& action) {
  using Kind = OpeningAction::Kind;
  if (action.kind == ActionKind::kMove) {
    return OpeningAction{opening.prompt().ask == Ask::kKeep ? Kind::kKeep : Kind::kPlace,
                         action.move};
  }
  for (const Kind kind : {Kind::kTakeBlack, Kind::kTakeWhite, Kind::kAddTwo, Kind::kMakeOffers,
                          Kind::kNumber, Kind::kOffer}) {
    if (action_kind(kind) == action.kind) return OpeningAction{kind, action.move, action.number};
  }
  return std::nullopt;
}

/// What was done elsewhere leaves the clocks as they start.
void act_for_free(Game& game, Action action) {
  action.author = Author::kNeither;
  [[maybe_unused]] bool done = game.act(action);
  assert(done);
  if (!game.setup().clock || game.to_act() == action.by) return;
  game.take_back();
  action.spent = game.setup().clock->increment;
  done = game.act(action);
}

}  // namespace

std::string_view action_name(ActionKind kind) { return kActionNames[static_cast<int>(kind)]; }

std::optional<ActionKind> action_named(std::string_view name) {
  const auto found = std::ranges::find(kActionNames, name);
  if (found == kActionNames.end()) return std::nullopt;
  return static_cast<ActionKind>(found - kActionNames.begin());
}

ActionKind action_kind(OpeningAction::Kind kind) {
  using enum OpeningAction::Kind;
  switch (kind) {
    case kTakeBlack: return ActionKind::kTakeBlack;
    case kTakeWhite: return ActionKind::kTakeWhite;
    case kAddTwo: return ActionKind::kAddTwo;
    case kMakeOffers: return ActionKind::kMakeOffers;
    case kNumber: return ActionKind::kNumber;
    case kOffer: return ActionKind::kOffer;
    case kPlace:
    case kKeep: break;
  }
  return ActionKind::kMove;
}

Game::Game(const Setup& setup, Position start)
    : setup_(setup), position_(std::move(start)), opening_(setup.opening, setup.rules) {
  assert(position_.moves().empty() && position_.rules() == setup.rules);
}

Position Game::start() const { return before_any_move(position_); }

Action Game::action_for(const OpeningAction& action) const {
  return {action_kind(action.kind), to_act(), action.point, {}, action.number};
}

Seat Game::to_act() const {
  return opening_.is_done() ? seat_of(position_.to_move()) : seat_of(opening_.prompt().by);
}

Seat Game::seat_of(Role role) const {
  return role == Role::kOpener ? setup_.opener : other(setup_.opener);
}

Seat Game::seat_of(Side side) const { return seat_of(opening_.holder(side)); }

Side Game::side_of(Seat seat) const {
  return seat_of(Side::kBlack) == seat ? Side::kBlack : Side::kWhite;
}

std::optional<Finish> Game::finish() const {
  if (!actions_.empty()) {
    const Action& last = actions_.back();
    if (last.kind == ActionKind::kResign) return Finish{Cause::kResignation, other(last.by)};
    if (last.kind == ActionKind::kRunOutOfTime) return Finish{Cause::kTime, other(last.by)};
    if (last.kind == ActionKind::kAgreeDraw) return Finish{Cause::kAgreement};
  }
  const Outcome& outcome = position_.outcome();
  if (!outcome.is_over()) return std::nullopt;
  return outcome.winner ? Finish{Cause::kBoard, seat_of(*outcome.winner)} : Finish{};
}

Milliseconds Game::clock(Seat seat) const {
  Milliseconds used{};
  int turns = 0;
  for (std::size_t i = 0; i < actions_.size(); ++i) {
    if (actions_[i].by != seat) continue;
    used += actions_[i].spent;
    if (ends_turn_[i]) ++turns;
  }
  if (!setup_.clock) return used;
  return std::max(Milliseconds(0), setup_.clock->main + turns * setup_.clock->increment - used);
}

bool Game::act(const Action& action) {
  const bool waives_foul =
      action.kind == ActionKind::kMove && position_.outcome().ending == Ending::kFoul;
  if (is_over() && !waives_foul) return false;
  const Seat actor = to_act();
  if (action.kind == ActionKind::kAgreeDraw) {
    if (!setup_.two_players) return false;
  } else if (action.kind != ActionKind::kResign && (action.by != actor || !act_in_turn(action))) {
    return false;
  }
  actions_.push_back(action);
  ends_turn_.push_back(to_act() != actor);
  return true;
}

bool Game::act_in_turn(const Action& action) {
  if (action.kind == ActionKind::kRunOutOfTime) return true;
  if (opening_.is_done()) {
    return action.kind == ActionKind::kMove && position_.play_allowing_foul(action.move);
  }
  const auto step = in_opening(opening_, action);
  if (!step || !opening_.apply(*step)) return false;
  position_ = opening_.position();
  return true;
}

Action Game::take_back() {
  const Action last = actions_.back();
  actions_.pop_back();
  ends_turn_.pop_back();
  if (actions_.size() < opening_.actions().size()) opening_.undo();
  if (last.kind == ActionKind::kMove) position_.undo();
  return last;
}

void Game::swap_seats() {
  setup_.opener = other(setup_.opener);
  for (Action& action : actions_) {
    action.by = other(action.by);
    if (action.author == Author::kNeither) continue;
    action.author = action.author == Author::kHolder ? Author::kOtherSeat : Author::kHolder;
  }
}

std::vector<int> Game::persons_plies() const {
  std::vector<int> plies;
  for (int ply = 0; const Action& action : actions_) {
    if (action.kind != ActionKind::kMove) continue;
    ++ply;
    const Seat author = action.author == Author::kOtherSeat ? other(action.by) : action.by;
    if (action.author != Author::kNeither && !setup_.is_computer(author)) plies.push_back(ply);
  }
  return plies;
}

Game game_at(Setup setup, const Position& position) {
  setup.change_rules(position.rules());
  if (position != Position(position.rules())) setup.opening = OpeningRule::kFree;
  Game game(setup, before_any_move(position));
  for (const Move move : position.moves())
    act_for_free(game, {ActionKind::kMove, game.to_act(), move});
  return game;
}

Game game_at(Setup setup, const OpeningState& opening, const Position& position) {
  setup.change_rules(position.rules());
  setup.opening = opening.rule();
  Game game(setup);
  for (const OpeningAction& action : opening.actions()) act_for_free(game, game.action_for(action));
  for (const Move move : std::span(position.moves()).subspan(opening.position().moves().size())) {
    act_for_free(game, {ActionKind::kMove, game.to_act(), move});
  }
  return game;
}

std::optional<Game> game_after(const Setup& setup, std::span<const Move> stones) {
  using Kind = OpeningAction::Kind;
  OpeningState opening(setup.opening, setup.rules);
  Position position(setup.rules);
  for (const Move stone : stones) {
    if (const Prompt prompt = opening.prompt(); prompt.ask == Ask::kChoose) {
      const bool holds_black = opening.side_of(prompt.by) == Side::kBlack;
      if (!opening.apply({holds_black ? Kind::kTakeBlack : Kind::kTakeWhite})) return std::nullopt;
    }
    if (!opening.is_done() && !opening.apply({Kind::kPlace, stone})) return std::nullopt;
    if (!position.play(stone)) return std::nullopt;
  }
  return game_at(setup, opening, position);
}

bool allows_named_openings(OpeningRule rule) {
  const Setup setup{.opening = rule};
  return std::ranges::all_of(named_openings(), [&](const NamedOpening& opening) {
    const auto game = game_after(setup, opening.moves(setup.rules));
    return game && (rule == OpeningRule::kFree || !game->opening().is_done());
  });
}

}  // namespace inarow::play

#include "play/controller.hpp"

#include <algorithm>
#include <cassert>
#include <random>
#include <utility>

namespace inarow::play {
namespace {

using namespace std::chrono_literals;

constexpr Milliseconds kTopLevelTime = 2s;
constexpr Milliseconds kHintTime = 1s;
/// Swap2 turns below the top level are limited by nodes, so that a seed repeats them.
constexpr std::uint64_t kSwap2NodesPerLevel = 10'000;
/// The computer plans as if this many of its moves were always still to come.
constexpr int kMovesToGo = 20;
constexpr std::size_t kGamesRecalled = 20;

bool has_only_forbidden_points(const Position& position) {
  return position.rules().has_fouls(position.to_move()) && position.legal_points().empty();
}

Task computers_task(const Game& game) {
  if (game.stage() == Stage::kPlay) return Task::kMove;
  return is_choice(game.stage()) ? Task::kSwap2Choice : Task::kSwap2Stones;
}

}  // namespace

Controller::Controller(Thinker& thinker, const GameStore& store, ControllerOptions options)
    : errand_(thinker),
      store_(store),
      options_(std::move(options)),
      seeds_(options_.seed ? *options_.seed : std::random_device{}()),
      file_(store.new_file()) {
  if (options_.seed) return;
  for (const SavedGame& saved : store.list(kGamesRecalled).games) {
    if (saved.game.is_over()) results_.insert(results_.begin(), result_of(saved.game));
  }
}

void Controller::load(Game game, GameFile file, Milliseconds turn_time) {
  pause();
  game_ = std::move(game);
  file_ = std::move(file);
  banked_ = turn_time;
  undone_.clear();
  game_seed_ = seeds_.next();
  paused_ = replaying_ = false;
  keep_file_ = true;
}

void Controller::start(Game game) {
  load(std::move(game), store_.new_file(), {});
  settle();
}

void Controller::resume(const SavedGame& saved) {
  load(saved.game, saved.file, saved.turn_time);
  keep_file_ = game_.is_over();
  settle();
}

void Controller::replay(const SavedGame& saved) {
  load(saved.game, saved.file, {});
  while (!game_.actions().empty()) undone_.push_back(game_.take_back());
  replaying_ = true;
  settle();
}

void Controller::play_on() {
  if (!std::exchange(replaying_, false)) return;
  keep_file_ = game_.is_over() || !undone_.empty();
  settle();
}

void Controller::pause() {
  if (std::exchange(paused_, true)) return;
  banked_ = turn_time();
  running_since_.reset();
  errand_.cancel();
  save();
}

void Controller::unpause() {
  if (std::exchange(paused_, false)) settle();
}

Reply Controller::check_in_play() {
  check_flag();
  if (replaying_) return deny(Obstacle::kReplaying);
  if (game_.is_over()) return deny(Obstacle::kGameOver);
  return {};
}

Reply Controller::check_persons_turn() {
  if (auto in_play = check_in_play(); !in_play) return in_play;
  if (game_.setup().is_computer(game_.to_act())) return deny(Obstacle::kComputersTurn);
  return {};
}

Reply Controller::place(Point point) {
  if (auto allowed = check_persons_turn(); !allowed) return allowed;
  if (is_choice(game_.stage())) return deny(Obstacle::kChoiceDue);
  if (auto legal = check_point(game_.position(), point); !legal) return legal;
  act(ActionKind::kMove, game_.to_act(), point);
  settle();
  return {};
}

Reply Controller::choose(ActionKind choice) {
  if (auto allowed = check_persons_turn(); !allowed) return allowed;
  const Stage stage = game_.stage();
  if (!is_choice(stage)) return deny(Obstacle::kNoChoiceDue);
  const bool offered = choice == ActionKind::kTakeBlack || choice == ActionKind::kTakeWhite ||
                       (choice == ActionKind::kAddTwo && stage == Stage::kFirstChoice);
  if (!offered) return deny(Obstacle::kChoiceDue);
  act(choice, game_.to_act());
  settle();
  return {};
}

bool Controller::is_persons_decision(const Action& action) const {
  const bool is_pass = action.kind == ActionKind::kMove && action.move == kPass;
  return replaying_ || (!game_.setup().is_computer(action.by) && !is_pass);
}

bool Controller::can_undo() const {
  return std::ranges::any_of(game_.actions(),
                             [this](const Action& action) { return is_persons_decision(action); });
}

Reply Controller::undo() {
  if (!can_undo()) return deny(Obstacle::kNothingToUndo);
  do {
    undone_.push_back(game_.take_back());
  } while (!is_persons_decision(undone_.back()));
  banked_ = {};
  settle();
  return {};
}

Reply Controller::redo() {
  if (undone_.empty()) return deny(Obstacle::kNothingToRedo);
  do {
    redo_action();
  } while (!undone_.empty() && !is_persons_decision(undone_.back()));
  banked_ = {};
  settle();
  return {};
}

Reply Controller::go_to(int ply) {
  const auto shown = [this] { return std::ssize(game_.position().moves()); };
  const auto last = std::ssize(whole_game().position().moves());
  if (!replaying_ || ply < 0 || ply > last) return deny(Obstacle::kNoSuchStep);
  while (shown() > ply) undone_.push_back(game_.take_back());
  // At the end, a resignation after the last move is shown too.
  while (!undone_.empty() && (shown() < ply || ply == last)) redo_action();
  settle();
  return {};
}

void Controller::redo_action() {
  [[maybe_unused]] const bool redone = game_.act(undone_.back());
  assert(redone);
  undone_.pop_back();
}

Game Controller::whole_game() const {
  Game whole = game_;
  for (auto action = undone_.rbegin(); replaying_ && action != undone_.rend(); ++action) {
    if (!whole.act(*action)) break;
  }
  return whole;
}

Reply Controller::ask_for_hint() {
  if (auto allowed = check_persons_turn(); !allowed) return allowed;
  if (game_.stage() != Stage::kPlay) return deny(Obstacle::kNoHintInOpening);
  if (hint_) hint_->advance();
  if (!hint_ && !is_thinking()) think(Task::kHint);
  return {};
}

Reply Controller::move_now() {
  const auto thinking = errand_.thinking();
  if (!thinking || thinking->task == Task::kHint) return deny(Obstacle::kNotThinking);
  errand_.hurry();
  return {};
}

Reply Controller::resign() {
  if (auto allowed = check_in_play(); !allowed) return allowed;
  act(ActionKind::kResign, game_.setup().two_players ? game_.to_act() : Seat::kOne);
  settle();
  return {};
}

Reply Controller::swap_sides() {
  if (auto allowed = check_in_play(); !allowed) return allowed;
  if (!game_.actions().empty()) depart_from_history();
  undone_.clear();
  banked_ = turn_time();
  game_.swap_seats();
  settle();
  return {};
}

void Controller::update() {
  check_flag();
  const auto thinking = errand_.thinking();
  const auto report = errand_.take_report();
  if (report && report->answer) accept(thinking->task, *report->answer);
}

void Controller::accept(Task task, const Answer& answer) {
  if (task == Task::kHint) {
    if (const auto* found = std::get_if<coach::Hint>(&answer.found)) hint_ = Hint{*found};
    return;
  }
  if (task == Task::kMove) {
    act(ActionKind::kMove, Seat::kTwo, answer.moves.front(), answer.idea);
  } else {
    accept_swap2_turn(answer.moves);
  }
  settle();
}

void Controller::accept_swap2_turn(const std::vector<Move>& stones) {
  if (is_choice(game_.stage())) {
    constexpr std::array kChoiceByStones{ActionKind::kTakeBlack, ActionKind::kTakeWhite,
                                         ActionKind::kAddTwo};
    act(kChoiceByStones.at(stones.size()), Seat::kTwo);
    // The move that comes with taking White is left to the chosen level, like every later one.
    if (game_.stage() == Stage::kPlay) return;
  }
  for (const Move stone : stones) act(ActionKind::kMove, Seat::kTwo, stone);
}

void Controller::act(ActionKind kind, Seat by, Move move, opponents::Idea idea) {
  Action action{kind, by, move, by == game_.to_act() ? turn_time() : Milliseconds(0)};
  const auto repeats = [&](const Action& undone) {
    return undone.kind == kind && undone.by == by && undone.move == move;
  };
  if (!undone_.empty() && repeats(undone_.back())) {
    undone_.pop_back();
  } else {
    depart_from_history();
  }
  const Position& position = game_.position();
  const auto run = move != kPass ? position.verdict_at(move, position.to_move()) : RunVerdict{};
  [[maybe_unused]] const bool done = game_.act(action);
  assert(done);
  banked_ = {};
  running_since_.reset();
  notices_.emplace_back(Acted{action, idea, run});
}

void Controller::depart_from_history() {
  undone_.clear();
  if (std::exchange(keep_file_, false)) file_ = store_.new_file();
}

void Controller::check_flag() {
  if (!running_since_ || !game_.setup().clock || clock(game_.to_act()) > 0ms) return;
  act(ActionKind::kRunOutOfTime, game_.to_act());
  settle();
}

void Controller::settle() {
  errand_.cancel();
  hint_.reset();
  suggested_level_.reset();
  ++revision_;
  const auto goes_on = [this] { return !paused_ && !replaying_ && !game_.is_over(); };
  if (goes_on() && has_only_forbidden_points(game_.position()))
    act(ActionKind::kMove, game_.to_act());

  running_since_.reset();
  save();
  if (game_.is_over() && !std::exchange(keep_file_, true)) note_result();
  if (!goes_on()) return;
  running_since_ = options_.now();
  if (game_.setup().is_computer(game_.to_act())) think(computers_task(game_));
}

void Controller::save() {
  if (keep_file_) return;
  const auto saved = file_.write(game_, turn_time());
  if (!saved && !std::exchange(warned_of_saving_, true)) {
    notices_.emplace_back(NotSaved{store_.folder(), saved.error()});
  }
}

void Controller::note_result() {
  results_.push_back(result_of(game_));
  suggested_level_ = suggest_level(results_);
}

void Controller::think(Task task) {
  errand_.start({.task = task,
                 .position = game_.position(),
                 .opponent = {game_.setup().level, game_seed_, limits_for(task)}});
}

engine::Limits Controller::limits_for(Task task) const {
  engine::Limits limits = options_.limits;
  const Setup& setup = game_.setup();
  const bool unlimited = !limits.time && !limits.nodes;
  if (task == Task::kHint) {
    return {.time = limits.nodes ? std::nullopt : std::optional(kHintTime),
            .nodes = limits.nodes,
            .threads = limits.threads};
  }
  if (task != Task::kMove && setup.level < opponents::top_level(setup.rules)) {
    const auto budget = kSwap2NodesPerLevel * setup.level;
    limits.nodes = std::min(limits.nodes.value_or(budget), budget);
  } else if (unlimited && (task != Task::kMove || setup.clock)) {
    limits.time = kTopLevelTime;
  }
  if (setup.clock) {
    const auto left = clock(Seat::kTwo);
    const auto share = std::min(left / kMovesToGo + setup.clock->increment / 2, left / 2);
    limits.time = std::max(1ms, std::min(limits.time.value_or(share), share));
  }
  return limits;
}

Milliseconds Controller::turn_time() const {
  if (!running_since_) return banked_;
  return banked_ + std::chrono::duration_cast<Milliseconds>(options_.now() - *running_since_);
}

Milliseconds Controller::clock(Seat seat) const {
  const auto running = seat == game_.to_act() ? turn_time() : 0ms;
  if (!game_.setup().clock) return game_.clock(seat) + running;
  return std::max(0ms, game_.clock(seat) - running);
}

std::optional<Milliseconds> Controller::until_tick() const {
  if (!running_since_) return std::nullopt;
  const Milliseconds shown = clock(game_.to_act());
  if (!game_.setup().clock) return 1s - shown % 1s;
  return shown > 0ms ? (shown - 1ms) % 1s + 1ms : 0ms;
}

View Controller::view() const {
  Scene scene = scene_of(game_.position(), hint_);
  if (game_.is_over()) scene.forbidden.clear();
  return {.game = game_,
          .revision = revision_,
          .clocks = {clock(Seat::kOne), clock(Seat::kTwo)},
          .scene = std::move(scene),
          .thinking = errand_.thinking(),
          .hint = hint_,
          .suggested_level = suggested_level_,
          .replaying = replaying_,
          .moves_ahead =
              static_cast<int>(std::ranges::count(undone_, ActionKind::kMove, &Action::kind)),
          .can_undo = can_undo(),
          .can_redo = !undone_.empty()};
}

std::vector<Notice> Controller::take_notices() { return std::exchange(notices_, {}); }

}  // namespace inarow::play

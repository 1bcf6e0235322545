#include "play/controller.hpp"

#include <algorithm>
#include <cassert>
#include <random>
#include <utility>

#include "base/strings.hpp"

namespace inarow::play {
namespace {

using enum CommandErrorKind;

constexpr std::size_t kGamesRecalled = 20;

bool has_only_forbidden_points(const Position& position) {
  return position.rules().has_fouls(position.to_move()) && position.legal_points().empty();
}

bool is_forced_pass(const Game& before, const Action& action) {
  return action.kind == ActionKind::kMove && action.move == kPass &&
         has_only_forbidden_points(before.position());
}

}  // namespace

ResumePoint split_resume_id(std::string_view resume_id) {
  const auto mark = resume_id.find('@');
  if (mark == std::string_view::npos) return {resume_id};
  return {resume_id.substr(0, mark), parse_number<std::size_t>(resume_id.substr(mark + 1))};
}

Controller::Controller(JobRunner& runner, const GameStore& store, PlayOptions options)
    : job_(runner),
      store_(store),
      autosave_(store),
      clock_(options.now),
      options_(std::move(options)),
      seeds_(options_.seed ? *options_.seed : std::random_device{}()) {
  if (options_.seed) return;
  for (const SavedGame& saved : store.list(kGamesRecalled).games) {
    if (saved.game.is_over()) results_.insert(results_.begin(), result_of(saved.game));
  }
}

void Controller::load(Game game, GameFile file, Milliseconds turn_time) {
  pause();
  game_ = std::move(game);
  autosave_.open(std::move(file));
  clock_.reset(turn_time);
  undone_.clear();
  game_seed_ = seeds_.next();
  undone_turn_time_ = {};
  paused_ = replaying_ = false;
}

void Controller::start(Game game) {
  load(std::move(game), store_.new_file(), {});
  settle();
}

void Controller::resume(const SavedGame& saved, std::optional<std::size_t> actions) {
  load(saved.game, saved.file, saved.turn_time);
  while (actions && game_.actions().size() > *actions) take_back_action();
  if (!game_.is_over() && undone_.empty()) autosave_.thaw();
  settle();
}

void Controller::replay(const SavedGame& saved) {
  load(saved.game, saved.file, saved.turn_time);
  while (!game_.actions().empty()) take_back_action();
  replaying_ = true;
  settle();
}

void Controller::play_on() {
  if (!std::exchange(replaying_, false)) return;
  if (!game_.is_over() && undone_.empty()) autosave_.thaw();
  settle();
}

void Controller::pause() {
  if (std::exchange(paused_, true)) return;
  clock_.stop();
  job_.cancel();
  autosave_.save(game_, clock_.elapsed());
}

void Controller::unpause() {
  if (std::exchange(paused_, false)) settle();
}

Reply Controller::check_in_play() const {
  if (replaying_) return refuse(kReplaying);
  return require(!game_.is_over(), kGameOver);
}

Reply Controller::check_persons_turn() const {
  if (auto in_play = check_in_play(); !in_play) return in_play;
  return require(!game_.setup().is_computer(game_.to_act()), kComputersTurn);
}

Reply Controller::check_place() const {
  if (auto allowed = check_persons_turn(); !allowed) return allowed;
  const Ask ask = game_.opening().prompt().ask;
  if (ask == Ask::kNumber) return refuse(kNumberDue);
  return require(ask != Ask::kChoose, kChoiceDue);
}

Reply Controller::check_choice() const {
  if (auto allowed = check_persons_turn(); !allowed) return allowed;
  return require(draw_offered_ || warning_ || game_.opening().prompt().ask == Ask::kChoose,
                 kNoChoiceDue);
}

Reply Controller::check_number() const {
  if (auto allowed = check_persons_turn(); !allowed) return allowed;
  return require(game_.opening().prompt().ask == Ask::kNumber, kNoChoiceDue);
}

Reply Controller::check_pass() const {
  if (game_.rules().is_tictactoe()) return refuse(kNotNow);
  if (auto allowed = check_persons_turn(); !allowed) return allowed;
  return require(game_.opening().is_done(), kInOpening);
}

Reply Controller::check_offer_draw() const {
  if (!game_.setup().two_players) return refuse(kNeedsTwoPeople);
  return check_pass();
}

Reply Controller::check_undo() const {
  if (warning_) return {};
  for (Game earlier = game_; !earlier.actions().empty();) {
    const Action last = earlier.take_back();
    if (is_persons_decision(earlier, last)) return {};
  }
  return refuse(kNothingToUndo);
}

Reply Controller::check_redo() const { return require(!undone_.empty(), kNothingToRedo); }

Reply Controller::check_hint() const {
  if (auto allowed = check_persons_turn(); !allowed) return allowed;
  return require(game_.opening().is_done(), kNoHintInOpening);
}

Reply Controller::check_move_now() const {
  if (auto in_play = check_in_play(); !in_play) return in_play;
  if (game_.setup().two_players) return refuse(kNotNow);
  return require(game_.setup().is_computer(game_.to_act()), kNotThinking);
}

Reply Controller::place(Point point, bool warns) {
  check_flag();
  if (auto allowed = check_place(); !allowed) return allowed;
  if (!game_.opening().is_done()) return act_in_opening(game_.opening().action_at(point));
  if (auto legal = check_point(game_.position(), point); !legal) return legal;
  if (const auto blow = warns ? coach::avoidable_blow(game_.position(), point) : std::nullopt) {
    settle();
    warning_ = {point, *blow};
    return {};
  }
  act({ActionKind::kMove, game_.to_act(), point});
  settle();
  return {};
}

Reply Controller::act_in_opening(const OpeningAction& action) {
  if (auto allowed = check_action(game_.opening(), action); !allowed) return allowed;
  act(game_.action_for(action));
  settle();
  return {};
}

std::vector<ActionKind> Controller::choices() const {
  if (!check_choice()) return {};
  if (draw_offered_) return {ActionKind::kAgreeDraw, ActionKind::kDeclineDraw};
  if (warning_) return {ActionKind::kTakeBack, ActionKind::kPlayAnyway};
  std::vector<ActionKind> all;
  for (const auto choice : game_.opening().prompt().choices) all.push_back(action_kind(choice));
  return all;
}

Reply Controller::choose(ActionKind choice) {
  check_flag();
  if (auto allowed = check_choice(); !allowed) return allowed;
  if (std::ranges::count(choices(), choice) == 0)
    return refuse(draw_offered_ || warning_ ? kNotNow : kChoiceDue);
  if (warning_) return choice == ActionKind::kTakeBack ? undo() : place(warning_->move);
  const Action action{choice, draw_offered_ ? other(game_.to_act()) : game_.to_act()};
  if (choice == ActionKind::kDeclineDraw) {
    acts_.push_back({action});
  } else {
    act(action);
  }
  settle();
  return {};
}

Reply Controller::name_number(int number) {
  check_flag();
  if (auto allowed = check_number(); !allowed) return allowed;
  return act_in_opening({OpeningAction::Kind::kNumber, kPass, number});
}

Reply Controller::pass() {
  check_flag();
  if (auto allowed = check_pass(); !allowed) return allowed;
  act({ActionKind::kMove, game_.to_act()});
  settle();
  return {};
}

Reply Controller::offer_draw() {
  check_flag();
  if (auto allowed = check_offer_draw(); !allowed) return allowed;
  settle();
  draw_offered_ = true;
  return {};
}

bool Controller::is_persons_decision(const Game& before, const Action& action) const {
  return replaying_ || (!before.setup().is_computer(action.by) && !is_forced_pass(before, action));
}

Reply Controller::undo() {
  if (auto allowed = check_undo(); !allowed) return allowed;
  for (bool is_back = warning_.has_value(); !is_back;) {
    take_back_action();
    is_back = is_persons_decision(game_, undone_.back());
  }
  settle();
  return {};
}

Reply Controller::redo() {
  if (auto allowed = check_redo(); !allowed) return allowed;
  do {
    redo_action();
  } while (!undone_.empty() && !is_persons_decision(game_, undone_.back()));
  settle();
  return {};
}

Reply Controller::go_to(int ply) {
  const auto shown = [this] { return std::ssize(game_.position().moves()); };
  const auto last = std::ssize(whole_game().position().moves());
  if (!replaying_ || ply < 0 || ply > last) return refuse(kNoSuchStep);
  while (shown() > ply) take_back_action();
  // At the end, a resignation after the last move is shown too.
  while (!undone_.empty() && (shown() < ply || ply == last)) redo_action();
  settle();
  return {};
}

void Controller::take_back_action() {
  if (undone_.empty()) undone_turn_time_ = clock_.elapsed();
  undone_.push_back(game_.take_back());
  clock_.reset();
}

void Controller::redo_action() {
  [[maybe_unused]] const bool redone = game_.act(undone_.back());
  assert(redone);
  undone_.pop_back();
  clock_.reset(undone_.empty() ? undone_turn_time_ : Milliseconds(0));
}

Game Controller::whole_game() const {
  Game whole = game_;
  for (auto action = undone_.rbegin(); replaying_ && action != undone_.rend(); ++action) {
    if (!whole.act(*action)) break;
  }
  return whole;
}

Reply Controller::ask_for_hint() {
  if (auto allowed = check_hint(); !allowed) return allowed;
  if (warning_) settle();
  if (hint_) hint_->advance();
  if (!hint_ && !is_thinking()) job_.start(options_.hint_job(game_.position()));
  return {};
}

Reply Controller::move_now() {
  if (auto allowed = check_move_now(); !allowed) return allowed;
  job_.hurry();
  return {};
}

Seat Controller::resigner() const {
  return game_.setup().two_players ? game_.to_act() : Seat::kOne;
}

Reply Controller::resign() {
  check_flag();
  if (auto allowed = check_in_play(); !allowed) return allowed;
  act({ActionKind::kResign, resigner()});
  settle();
  return {};
}

Reply Controller::swap_sides() {
  check_flag();
  if (auto allowed = check_in_play(); !allowed) return allowed;
  if (!game_.actions().empty()) depart_from_history();
  undone_.clear();
  game_.swap_seats();
  settle();
  return {};
}

void Controller::update() {
  check_flag();
  const auto report = job_.take_report();
  if (report && report->answer) accept(*report->answer);
}

void Controller::accept(const Answer& answer) {
  if (const auto* found = std::get_if<coach::Hint>(&answer)) {
    hint_ = Hint{*found};
  } else if (const auto* choice = std::get_if<opponents::Choice>(&answer)) {
    act({ActionKind::kMove, Seat::kTwo, choice->move}, choice->idea);
    settle();
  } else if (const auto* turn = std::get_if<OpeningTurn>(&answer)) {
    for (const OpeningAction& action : turn->actions) act(game_.action_for(action));
    settle();
  }
}

void Controller::act(Action action, opponents::Idea idea) {
  if (action.by == game_.to_act()) action.spent = clock_.elapsed();
  const auto repeats = [&](Action undone) {
    undone.spent = action.spent;
    return undone == action;
  };
  if (!undone_.empty() && repeats(undone_.back())) {
    undone_.pop_back();
  } else {
    depart_from_history();
  }
  const Position& position = game_.position();
  Acted acted{action, idea, {}, game_.opening().prompt().ask, is_forced_pass(game_, action)};
  if (action.move != kPass) acted.run = position.verdict_at(action.move, position.to_move());
  [[maybe_unused]] const bool done = game_.act(action);
  assert(done);
  clock_.reset();
  acts_.push_back(acted);
}

void Controller::depart_from_history() {
  undone_.clear();
  autosave_.branch();
}

void Controller::check_flag() {
  if (!clock_.has_flag_fallen(game_)) return;
  act({ActionKind::kRunOutOfTime, game_.to_act()});
  settle();
}

void Controller::settle() {
  job_.cancel();
  hint_.reset();
  suggested_level_.reset();
  draw_offered_ = false;
  warning_.reset();
  ++revision_;
  const auto goes_on = [this] { return !paused_ && !replaying_ && !game_.is_over(); };
  if (goes_on() && has_only_forbidden_points(game_.position()))
    act({ActionKind::kMove, game_.to_act()});

  autosave_.save(game_, clock_.elapsed());
  if (game_.is_over() && !autosave_.is_frozen()) {
    autosave_.freeze();
    results_.push_back(result_of(game_));
    suggested_level_ = suggest_level(results_);
  }
  if (!goes_on()) return;
  clock_.run();
  if (!game_.setup().is_computer(game_.to_act())) return;
  job_.start(options_.computers_job(game_, game_seed_, clock_.shown(game_, Seat::kTwo)));
}

std::string Controller::resume_id() const {
  const GameFile& file = autosave_.file();
  if (replaying_ || !file.exists()) return {};
  // A frozen file goes further than the board, and is another game to whoever stepped back in it.
  if (!autosave_.is_frozen() || undone_.empty()) return file.id();
  return file.id() + '@' + std::to_string(game_.actions().size());
}

GameView Controller::view() const {
  Scene scene = scene_of(game_.position(), hint_);
  if (game_.is_over()) scene.forbidden.clear();
  mark_opening(scene, game_.opening(), check_place().has_value());
  if (warning_) mark_warning(scene, warning_->move, warning_->blow.point);
  const GameFile& file = autosave_.file();
  return {.game = game_,
          .revision = revision_,
          .clocks = {clock_.shown(game_, Seat::kOne), clock_.shown(game_, Seat::kTwo)},
          .scene = std::move(scene),
          .thinking = job_.progress(),
          .seeks_hint = job_.is<HintJob>(),
          .hint = hint_,
          .suggested_level = suggested_level_,
          .replaying = replaying_,
          .moves_ahead =
              static_cast<int>(std::ranges::count(undone_, ActionKind::kMove, &Action::kind)),
          .awaits_stone = check_place().has_value(),
          .choices = choices(),
          .most_number = check_number() ? game_.opening().prompt().most : 0,
          .draw_offered = draw_offered_,
          .warning = warning_,
          .resigner = resigner(),
          .names = file.names(),
          .id = file.exists() ? file.id() : "",
          .saved = autosave_.is_saved()};
}

std::vector<Acted> Controller::take_acts() { return std::exchange(acts_, {}); }

}  // namespace inarow::play

#pragma once

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "play/autosave.hpp"
#include "play/command_error.hpp"
#include "play/job_handle.hpp"
#include "play/play_options.hpp"
#include "play/results.hpp"
#include "play/turn_clock.hpp"
#include "play/views.hpp"

namespace inarow::play {

/// A save's id, and how many of its actions are on the board if not all are.
struct ResumePoint {
  std::string_view id;
  std::optional<std::size_t> actions;
};
[[nodiscard]] ResumePoint split_resume_id(std::string_view resume_id);

/// Takes the turns of a game: a person's commands, the computer's moves, and their undoing. It
/// never waits and never prints. One thread owns it.
class Controller {
 public:
  Controller(JobRunner& runner, const GameStore& store, PlayOptions options = {});

  /// Each of these leaves the game in hand first.
  void start(Game game);
  /// Goes on with a game in its own file. With `actions`, the rest of them are taken back first.
  void resume(const SavedGame& saved, std::optional<std::size_t> actions = {});
  /// Shows a saved game from its start; undo and redo then go by single steps. Its file is kept.
  void replay(const SavedGame& saved);

  /// Ends a replay. The game goes on from here, in a new file once it departs from the old one.
  void play_on();
  /// Stops the clock and the computer, and saves: call it on leaving a game.
  void pause();
  void unpause();

  /// A stone, or in the opening a fifth move to offer or to keep. If it `warns`, a move that loses
  /// at once is held back until the player has chosen.
  [[nodiscard]] Reply place(Point point, bool warns = false);
  /// One of the view's choices.
  [[nodiscard]] Reply choose(ActionKind choice);
  /// How many fifth moves are to be offered.
  [[nodiscard]] Reply name_number(int number);
  [[nodiscard]] Reply pass();
  /// By the player to act. The other answers through choose(), and any other action withdraws it.
  [[nodiscard]] Reply offer_draw();
  /// Back, or forward again, to the nearest moment at which a person had to act.
  [[nodiscard]] Reply undo();
  [[nodiscard]] Reply redo();
  /// In a replay: shows the position after `ply` moves.
  [[nodiscard]] Reply go_to(int ply);
  /// The hint's first step appears in a later view. Asking again gives the next.
  [[nodiscard]] Reply ask_for_hint();
  [[nodiscard]] Reply move_now();
  [[nodiscard]] Reply resign();
  [[nodiscard]] Reply swap_sides();

  /// Whether the commands above would be taken now, whatever their point.
  [[nodiscard]] Reply check_in_play() const;
  [[nodiscard]] Reply check_place() const;
  [[nodiscard]] Reply check_choice() const;
  [[nodiscard]] Reply check_number() const;
  [[nodiscard]] Reply check_pass() const;
  [[nodiscard]] Reply check_offer_draw() const;
  [[nodiscard]] Reply check_undo() const;
  [[nodiscard]] Reply check_redo() const;
  [[nodiscard]] Reply check_hint() const;
  [[nodiscard]] Reply check_move_now() const;

  /// Takes in what the runner has found and notices a fallen flag. Call it when the runner
  /// wakes you, before a command, and at the latest after until_tick().
  void update();
  /// Until the running clock shows another second; empty if none runs.
  [[nodiscard]] std::optional<Milliseconds> until_tick() const { return clock_.until_tick(game_); }

  [[nodiscard]] const Game& game() const { return game_; }
  /// What there is to review: in a replay the game to its end, otherwise game().
  [[nodiscard]] Game whole_game() const;
  [[nodiscard]] bool is_thinking() const { return job_.progress().has_value(); }
  /// Names the game in play as it stands, for split_resume_id. Empty if it has no save.
  [[nodiscard]] std::string resume_id() const;
  [[nodiscard]] bool is_replaying() const { return replaying_; }
  [[nodiscard]] std::uint64_t revision() const { return revision_; }
  [[nodiscard]] GameView view() const;
  /// What has been done since the last call.
  [[nodiscard]] std::vector<Acted> take_acts();
  [[nodiscard]] Autosave& autosave() { return autosave_; }

 private:
  void load(Game game, GameFile file, Milliseconds turn_time);
  [[nodiscard]] Reply check_persons_turn() const;
  [[nodiscard]] Seat resigner() const;
  [[nodiscard]] std::vector<ActionKind> choices() const;
  /// `before` is the game in which the action is the next.
  [[nodiscard]] bool is_persons_decision(const Game& before, const Action& action) const;

  [[nodiscard]] Reply act_in_opening(const OpeningAction& action);
  void act(Action action, opponents::Idea idea = opponents::Idea::kNone);
  void take_back_action();
  void redo_action();
  void depart_from_history();
  void accept(const Answer& answer);
  void check_flag();
  /// What follows every change to the game: a forced pass, the save, the clock, the computer.
  void settle();

  JobHandle job_;
  const GameStore& store_;
  Autosave autosave_;
  TurnClock clock_;
  PlayOptions options_;
  Random seeds_;

  Game game_;
  /// The actions taken back, the next to redo last.
  std::vector<Action> undone_;
  /// What the turn after the last of them had taken, which redo charges again.
  Milliseconds undone_turn_time_{};
  std::uint64_t game_seed_ = 0;
  std::uint64_t revision_ = 0;
  bool paused_ = true;
  bool replaying_ = false;
  bool draw_offered_ = false;

  std::optional<Hint> hint_;
  std::optional<Warning> warning_;

  std::vector<Acted> acts_;
  /// Oldest first.
  std::vector<GameResult> results_;
  std::optional<int> suggested_level_;
};

}  // namespace inarow::play

#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "play/results.hpp"
#include "play/store.hpp"
#include "play/thinker.hpp"
#include "play/view.hpp"

namespace inarow::play {

struct ControllerOptions {
  /// Without one, games vary, and results from earlier runs count towards a suggested level.
  std::optional<std::uint64_t> seed;
  engine::Limits limits;
  std::function<Clock::time_point()> now = Clock::now;
};

/// Runs games for any front end: takes commands, keeps the clocks, sets the computer thinking and
/// saves after every change. It never waits and never prints. One thread owns it.
class Controller {
 public:
  Controller(Thinker& thinker, const GameStore& store, ControllerOptions options = {});

  /// Each of these leaves the game in hand first.
  void start(Game game);
  /// Goes on with an unfinished game, in its own file.
  void resume(const SavedGame& saved);
  /// Shows a saved game from its start; undo and redo then go by single steps. Its file is kept.
  void replay(const SavedGame& saved);

  /// Ends a replay. The game goes on from here, in a new file once it departs from the old one.
  void play_on();
  /// Stops the clock and the computer, and saves: call it on leaving a game.
  void pause();
  void unpause();

  [[nodiscard]] Reply place(Point point);
  /// One of Swap2's choices: kTakeBlack, kTakeWhite or kAddTwo.
  [[nodiscard]] Reply choose(ActionKind choice);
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

  /// Takes in what the thinker has found and notices a fallen flag. Call it when the thinker
  /// wakes you, and at the latest after until_tick().
  void update();
  /// Until the running clock shows another second; empty if none runs.
  [[nodiscard]] std::optional<Milliseconds> until_tick() const;

  [[nodiscard]] const Game& game() const { return game_; }
  /// What there is to review: in a replay the game to its end, otherwise game().
  [[nodiscard]] Game whole_game() const;
  [[nodiscard]] bool is_thinking() const { return errand_.thinking().has_value(); }
  [[nodiscard]] View view() const;
  [[nodiscard]] std::vector<Notice> take_notices();

 private:
  void load(Game game, GameFile file, Milliseconds turn_time);
  [[nodiscard]] Reply check_in_play();
  [[nodiscard]] Reply check_persons_turn();
  [[nodiscard]] bool is_persons_decision(const Action& action) const;
  [[nodiscard]] bool can_undo() const;

  void act(ActionKind kind, Seat by, Move move = kPass,
           opponents::Idea idea = opponents::Idea::kNone);
  void redo_action();
  void depart_from_history();
  void accept(Task task, const Answer& answer);
  void accept_swap2_turn(const std::vector<Move>& stones);
  void check_flag();
  /// What follows every change to the game: a forced pass, the save, the clock, the computer.
  void settle();
  void save();
  void note_result();

  void think(Task task);
  [[nodiscard]] engine::Limits limits_for(Task task) const;

  [[nodiscard]] Milliseconds turn_time() const;
  [[nodiscard]] Milliseconds clock(Seat seat) const;

  Errand errand_;
  const GameStore& store_;
  ControllerOptions options_;
  Random seeds_;

  Game game_;
  /// The actions taken back, the next to redo last.
  std::vector<Action> undone_;
  std::uint64_t game_seed_ = 0;
  std::uint64_t revision_ = 0;
  bool paused_ = true;
  bool replaying_ = false;

  GameFile file_;
  /// Set while there is nothing new to write: the game is as it was handed over, or lies along a
  /// finished or replayed one, whose file must stay as it is.
  bool keep_file_ = true;
  bool warned_of_saving_ = false;

  /// This turn's time up to `running_since_`, which is set while a clock runs.
  Milliseconds banked_{};
  std::optional<Clock::time_point> running_since_;

  std::optional<Hint> hint_;

  std::vector<Notice> notices_;
  /// Oldest first.
  std::vector<GameResult> results_;
  std::optional<int> suggested_level_;
};

}  // namespace inarow::play

#pragma once

#include <memory>
#include <string>

#include "play/controller.hpp"
#include "session/command_table.hpp"
#include "session/profile.hpp"

namespace inarow::session {

/// One use of the board: a game, an analysis, a review, the puzzles or the lessons. It gives one of
/// play's controllers its commands.
class Mode {
 public:
  Mode() = default;
  Mode(const Mode&) = delete;
  Mode& operator=(const Mode&) = delete;
  virtual ~Mode() = default;

  [[nodiscard]] const CommandTable& commands() const { return commands_; }
  /// Takes in what the runner has found.
  virtual void update() = 0;
  /// While something covers it.
  virtual void pause() = 0;
  virtual void unpause() = 0;

  /// All but the offers and `resume`.
  [[nodiscard]] virtual View view() const = 0;
  [[nodiscard]] virtual std::string resume_id() const { return {}; }
  /// As it stands on the board.
  [[nodiscard]] virtual Position position() const = 0;
  /// What an export holds.
  [[nodiscard]] virtual records::Record record() const { return records::Record::of(position()); }
  /// What an exported picture shows.
  [[nodiscard]] virtual Position picture() const { return position(); }

 protected:
  template <class Kind, class Run>
  void on(Run run, CommandTable::Check check = {}) {
    commands_.on<Kind>(std::move(run), std::move(check));
  }
  /// Those for moving through a tree and editing it. `changed` is called after each.
  void take_tree_commands(const SharedEditor& editor, const std::function<void()>& changed);

 private:
  CommandTable commands_;
};

/// A mode with nothing to think about.
class QuietMode : public Mode {
 public:
  void update() override {}
  void pause() override {}
  void unpause() override {}
};

/// Shows the controller's game.
[[nodiscard]] std::unique_ptr<Mode> game_mode(play::Controller& controller, Profile& profile,
                                              std::optional<records::Record> source = {});
/// These show a tree with no engine.
[[nodiscard]] Result<std::unique_ptr<Mode>, Error> record_mode(const Profile& profile,
                                                               Open request);
[[nodiscard]] std::unique_ptr<Mode> replay_mode(const Profile& profile, const SharedEditor& editor);
[[nodiscard]] std::unique_ptr<Mode> drill_mode(const Profile& profile, const DrillTree& command);

/// These begin to think at once, so pause the mode that they cover first.
[[nodiscard]] std::unique_ptr<Mode> analysis_mode(play::JobRunner& runner, const Profile& profile,
                                                  const AnalyseTree& command);
[[nodiscard]] std::unique_ptr<Mode> review_mode(play::JobRunner& runner, const Profile& profile,
                                                const ReviewGame& command);
[[nodiscard]] std::unique_ptr<Mode> puzzle_mode(play::JobRunner& runner, const Profile& profile,
                                                const Puzzles& command);
[[nodiscard]] std::unique_ptr<Mode> lesson_mode(play::JobRunner& runner, const Profile& profile,
                                                const Learn& command);

}  // namespace inarow::session

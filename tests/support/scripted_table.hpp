#pragma once

#include "play/controller.hpp"
#include "play/settings.hpp"
#include "support/positions.hpp"
#include "support/scratch_folder.hpp"
#include "support/scripted_runner.hpp"

namespace inarow::test {

/// Gives the command by which a person does that.
inline play::Reply answer_prompt(play::Controller& controller, const OpeningAction& action) {
  if (action.kind == OpeningAction::Kind::kNumber) return controller.name_number(action.number);
  if (action.point != kPass) return controller.place(action.point);
  return controller.choose(play::action_kind(action.kind));
}

/// A controller with a scripted engine, a clock that the test moves, and a folder of its own.
struct ScriptedTable {
  ScratchFolder folder;
  Clock::time_point now;
  ScriptedRunner runner;
  play::GameStore store{folder.path() / "games"};
  play::SettingsFile settings{folder.path() / "settings.json"};
  play::Controller controller{runner, store, {.seed = 1, .now = [this] { return now; }}};

  [[nodiscard]] const play::Game& game() const { return controller.game(); }
  [[nodiscard]] std::string moves() const {
    return move_names(game().rules(), game().position().moves());
  }

  [[nodiscard]] std::vector<Move> points(std::string_view names) const {
    return points_named(game().rules(), names);
  }

  /// People play these, written as `h8i9`.
  void place(std::string_view names) {
    for (const Move move : points(names)) {
      if (!controller.place(move))
        throw std::invalid_argument("refused among " + std::string(names));
    }
  }

  /// The engine answers its newest job.
  void answer(std::string_view names) {
    runner.play(game().rules(), names);
    controller.update();
  }
};

}  // namespace inarow::test

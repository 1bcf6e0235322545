#pragma once

#include "session/session.hpp"
#include "support/positions.hpp"
#include "support/scratch_folder.hpp"
#include "support/scripted_runner.hpp"

namespace inarow::test {

/// A session with a scripted engine, a clock that the test moves, and a folder of its own.
struct ScriptedSession {
  ScratchFolder folder;
  Clock::time_point now;
  ScriptedRunner runner;
  std::vector<std::string> last_words;
  session::LaunchOptions launch{
      .play = {.seed = 1, .limits = {.nodes = 2000}, .now = [this] { return now; }},
      .warn = [this](const std::string& words) { last_words.push_back(words); },
      .data_folder = folder.path(),
      .config_folder = folder.path()};
  session::Session session{runner, launch};
  play::GameStore store = play::users_games(folder.path());

  [[nodiscard]] play::GameView game_view() const {
    return std::get<play::GameView>(session.view().board);
  }
  [[nodiscard]] play::Game game() const { return game_view().game; }
  /// Of whatever is on the board.
  [[nodiscard]] std::string moves() const {
    const Position position = session.position().value();
    return move_names(position.rules(), position.moves());
  }
  [[nodiscard]] std::vector<Move> points(std::string_view names) const {
    return points_named(session.position().value().rules(), names);
  }

  /// The command must be taken.
  void apply(const session::Command& command) {
    const session::Reply reply = session.apply(command);
    if (!reply) throw std::invalid_argument(session.describe(reply.error()));
  }
  void place(std::string_view names) {
    for (const Move move : points(names)) apply(session::Place{move});
  }
  /// The engine answers its newest job.
  void answer(std::string_view names) {
    runner.play(session.position().value().rules(), names);
    session.update();
  }
};

}  // namespace inarow::test

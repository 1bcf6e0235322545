#pragma once

#include <utility>

#include "play/controller.hpp"
#include "play/settings.hpp"
#include "rules/notation.hpp"
#include "support/positions.hpp"
#include "support/scratch_folder.hpp"

namespace inarow::test {

/// Answers only when the test says so.
class ScriptedThinker final : public play::Thinker {
 public:
  void start(play::Job job) override { jobs.push_back(std::move(job)); }
  void hurry() override { ++hurries; }
  std::optional<play::Report> take_report() override { return std::exchange(report, std::nullopt); }

  /// Answers the newest job, as the coach would.
  void find(play::Found found) {
    report = play::Report{jobs.back().ticket, {}, play::Answer{.found = std::move(found)}};
  }

  std::vector<play::Job> jobs;
  int hurries = 0;
  std::optional<play::Report> report;
};

/// The names of the points with this mark.
inline std::string marked(const play::Scene& scene, play::MarkKind kind) {
  std::vector<Point> points;
  for (const play::Mark& mark : scene.marks) {
    if (mark.kind == kind) points.push_back(mark.point);
  }
  return move_names(scene.position.rules(), points);
}

/// A controller with a scripted engine, a clock that the test moves, and a folder of its own.
struct ScriptedTable {
  ScratchFolder folder;
  Clock::time_point now;
  ScriptedThinker thinker;
  play::GameStore store{folder.path() / "games"};
  play::SettingsFile settings{folder.path() / "settings.json"};
  play::Controller controller{thinker, store, {.seed = 1, .now = [this] { return now; }}};

  [[nodiscard]] const play::Game& game() const { return controller.game(); }
  [[nodiscard]] std::string moves() const {
    return move_names(game().rules(), game().position().moves());
  }

  [[nodiscard]] std::vector<Move> points(std::string_view names) const {
    std::vector<Move> found;
    while (const auto move = take_move_name(game().rules(), names)) found.push_back(*move);
    return found;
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
    thinker.report = play::Report{thinker.jobs.back().ticket, {}, play::Answer{points(names)}};
    controller.update();
  }
};

}  // namespace inarow::test

#pragma once

#include <utility>

#include "play/jobs.hpp"
#include "play/scene.hpp"
#include "rules/notation.hpp"
#include "support/openings.hpp"

namespace inarow::test {

/// Answers only when the test says so.
class ScriptedRunner final : public play::JobRunner {
 public:
  void start(play::Ticket /*ticket*/, play::Job job) override { jobs.push_back(std::move(job)); }
  void stop() override { ++stops; }
  bool hurry() override { return can_hurry && ++stops > 0; }
  std::optional<play::Report> take_report() override { return std::exchange(report, std::nullopt); }

  /// The newest job, which must be of this kind.
  template <class Kind>
  [[nodiscard]] const Kind& job() const {
    return std::get<Kind>(jobs.back());
  }
  /// Answers the newest job.
  void find(play::Answer answer) { report = play::Report{newest_ticket(), {}, std::move(answer)}; }
  /// The same with the computer's move, or with its turn in an opening, as "white g7 3".
  void play(const RuleSet& rules, std::string_view words) {
    const auto* asked = std::get_if<play::OpeningJob>(&jobs.back());
    if (asked == nullptr) return find(opponents::Choice{point_named(rules, words)});
    OpeningState opening = asked->opening;
    play::OpeningTurn turn;
    for (const auto word : split(words, " ")) {
      turn.actions.push_back(opening_action(opening, word));
      if (!opening.apply(turn.actions.back())) throw std::invalid_argument(std::string(word));
    }
    find(std::move(turn));
  }

  std::vector<play::Job> jobs;
  bool can_hurry = true;
  /// How often it was stopped or hurried.
  int stops = 0;
  std::optional<play::Report> report;
};

/// Written as `h8i9`.
inline std::vector<Move> points_named(const RuleSet& rules, std::string_view names) {
  std::vector<Move> found;
  while (const auto move = take_move_name(rules, names)) found.push_back(*move);
  return found;
}

/// The names of the points with this mark.
inline std::string marked(const play::Scene& scene, play::MarkKind kind) {
  std::vector<Point> points;
  for (const play::Mark& mark : scene.marks) {
    if (mark.kind == kind) points.push_back(mark.point);
  }
  return move_names(scene.position.rules(), points);
}

}  // namespace inarow::test

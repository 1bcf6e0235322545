#pragma once

#include <stop_token>
#include <vector>

#include "coach/finding.hpp"
#include "coach/positions.hpp"
#include "engine/engine.hpp"
#include "engine/prove/prover.hpp"

// The searching behind every call of this folder, and private to it.
namespace inarow::coach {

/// The win rate of a side that the engine finds lost, though the verifier could not confirm it.
/// Ordinary estimates stay above it.
inline constexpr double kSeemsLost = 0.001;

[[nodiscard]] Evaluation reversed(const Evaluation& standing);
[[nodiscard]] inline bool is_lost(const Evaluation& standing) {
  return standing.win_rate < 2 * kSeemsLost;
}

/// What is known of a position, for the side to move.
struct Assessment {
  Evaluation standing;
  /// Best play, which after a proof goes on to the end.
  std::vector<Move> line;
  /// With a win or a loss: it is proven by threats alone.
  bool is_vct = false;

  [[nodiscard]] bool is_proven() const { return standing.verdict != engine::Verdict::kUnknown; }
  /// The position before `move`, if that move is the best.
  [[nodiscard]] Assessment before(Move move) const;
  /// The position after the first move of the line.
  [[nodiscard]] Assessment after_best() const;
};

/// The moves that do about as well as the best one.
struct Choices {
  Assessment best;
  /// best.line[0] first. If `best` has a verdict, each of them was proven by itself to reach it.
  /// Otherwise there is one, which the solver has failed to refute. Empty if the position is lost,
  /// or if there was no time for that check.
  std::vector<Move> moves;
};

/// What the check of a move that is to be recommended may take, in ordinary looks.
inline constexpr int kCheckWeight = 40;

/// Searches within one call's effort. A `weight` counts ordinary looks at a position.
class Examiner {
 public:
  /// `usual_time` applies if the effort sets no limit. It is planned to last for `weights`.
  Examiner(const Effort& effort, Milliseconds usual_time, int weights, std::stop_token stop,
           Progress progress);

  [[nodiscard]] bool is_stopped() const { return stop_.stop_requested(); }
  /// The share of the time that is left. Always 1 if the effort is in nodes alone.
  [[nodiscard]] double time_left() const;
  /// Whether the time has cut a quick proof or the check of a move short.
  [[nodiscard]] bool was_hurried() const { return hurried_; }
  /// Gives the searches from now on one of `parts` equal parts of the time that is left.
  void ration(int parts);

  /// Finds short proofs only.
  [[nodiscard]] Assessment quick_proof(const Position& position,
                                       engine::prove::Defence defence = {});
  [[nodiscard]] Assessment prove(const Position& position, engine::prove::Goal goal, int weight);
  /// A proof if one is near, else the engine's estimate.
  [[nodiscard]] Assessment assess(const Position& position, int weight);
  /// As assess, but looks for a proof of either result even where the engine expects none.
  [[nodiscard]] Assessment settle(const Position& position, int weight);
  /// The best of the engine's `most` favourites that survives a check. On a tiny board, all the
  /// good moves. `known` is kept if it is proven. `shunned` is never among them.
  [[nodiscard]] Choices choose(const Position& position, const Assessment& known,
                               std::optional<Move> shunned, int most, int weight);

  /// The engine's `count` favourites among some legal points, by estimate and the best first.
  [[nodiscard]] std::vector<Assessment> rank(const Position& position, std::vector<Point> points,
                                             int count, int weight);

  /// Reports the end of the work, and drops a result that a stop may have spoilt.
  template <class Found>
  [[nodiscard]] std::optional<Found> finish(Found found) {
    if (is_stopped()) return std::nullopt;
    if (progress_) progress_(1);
    return found;
  }

 private:
  [[nodiscard]] engine::Limits spend(int weight);
  [[nodiscard]] Milliseconds time_for_one_search() const;
  [[nodiscard]] std::optional<Assessment> check(const Position& position, Assessment choice);
  [[nodiscard]] std::vector<Move> equal_moves(const Position& position, const Assessment& best,
                                              int most);
  [[nodiscard]] std::vector<Assessment> try_candidates(const Position& position,
                                                       std::vector<Move>& untried, int most,
                                                       int weight);

  std::optional<Milliseconds> time_;
  std::optional<std::uint64_t> nodes_;
  int threads_;
  int planned_weights_;
  int spent_weights_ = 0;
  std::stop_token stop_;
  Progress progress_;
  Clock::time_point start_ = Clock::now();
  std::optional<Clock::time_point> ration_end_;
  bool hurried_ = false;
  engine::Engine engine_;
  engine::prove::Prover prover_{engine_};
};

/// The plan, if the side to move is proven to win and the line shows it.
[[nodiscard]] std::optional<Plan> plan_if_won(const Position& position, const Assessment& known);

/// All of a proof, and the start of an estimate.
[[nodiscard]] std::vector<Move> line_to_show(const Assessment& known);

/// The grade of a move that is worth `played` where the best is worth `best`.
[[nodiscard]] Grade grade_of(const Evaluation& best, const Evaluation& played);
/// Whether the move, in a lost position, ignores a threat that the best defence blocks for long.
[[nodiscard]] bool hastens_loss(const Position& position, Move move, const Assessment& best,
                                const Assessment& after);
/// What a weaker move gives up, as far as one move of each side shows it.
[[nodiscard]] Concession concession_of(const Position& position, Move move, const Assessment& best,
                                       const Assessment& after);
/// Puts together what is known of a move, which may be a foul, without searching.
[[nodiscard]] Finding compose_finding(const Position& position, Move move, const Choices& choices,
                                      const Assessment& after);
/// The finding for a move that may not be played.
[[nodiscard]] std::optional<Finding> refused_finding(const Position& position, Move move);

}  // namespace inarow::coach

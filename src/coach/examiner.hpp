#pragma once

#include <stop_token>
#include <vector>

#include "coach/finding.hpp"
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

  [[nodiscard]] bool is_proven() const { return standing.verdict != engine::Verdict::kUnknown; }
  /// The position before `move`, if that move is the best.
  [[nodiscard]] Assessment before(Move move) const;
  /// The position after the first move of the line.
  [[nodiscard]] Assessment after_best() const;
};

/// The moves that do about as well as the best one.
struct Choices {
  Assessment best;
  /// best.line[0] first. Empty if the position is lost. If `best` has a verdict, each of them was
  /// proven by itself to reach it.
  std::vector<Move> moves;
};

/// Searches within one call's effort. A `weight` counts ordinary looks at a position.
class Examiner {
 public:
  /// `usual_time` applies if the effort sets no limit. It is planned to last for `weights`.
  Examiner(const Effort& effort, Milliseconds usual_time, int weights, std::stop_token stop,
           Progress progress);

  [[nodiscard]] bool is_stopped() const { return stop_.stop_requested(); }
  /// The share of the caller's time limit that is left. Always 1 if the caller set none: the usual
  /// time paces the searches, but never cuts work out.
  [[nodiscard]] double time_left() const;
  /// Whether the caller's time limit has cut a quick proof short, so that a short win may be
  /// unseen.
  [[nodiscard]] bool was_hurried() const { return hurried_; }
  /// Gives the searches from now on one of `parts` equal parts of the caller's time that is left.
  void ration(int parts);

  /// Finds short proofs only.
  [[nodiscard]] Assessment quick_proof(const Position& position,
                                       engine::prove::Defence defence = {});
  [[nodiscard]] Assessment prove(const Position& position, engine::prove::Goal goal, int weight,
                                 const std::vector<Move>& guide = {});
  /// A proof if one is near, else the engine's estimate.
  [[nodiscard]] Assessment assess(const Position& position, int weight);
  /// As assess, but looks for a proof of either result even where the engine expects none.
  [[nodiscard]] Assessment settle(const Position& position, int weight);
  /// Up to `most` good moves, each checked by a search of the position after it. On a tiny board,
  /// all of them. `known` is kept if it is proven. `shunned` is never among them.
  [[nodiscard]] Choices choose(const Position& position, const Assessment& known,
                               std::optional<Move> shunned, int most, int weight);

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
  /// Set only by a time limit of the caller's.
  std::optional<Clock::time_point> ration_end_;
  bool hurried_ = false;
  engine::Engine engine_;
  engine::prove::Prover prover_;
};

[[nodiscard]] Position after_move(Position position, Move move);
/// The plan, if the side to move is proven to win and the line shows it.
[[nodiscard]] std::optional<Plan> plan_if_won(const Position& position, const Assessment& known);

/// The grade of a move that is worth `played` where the best is worth `best`.
[[nodiscard]] Grade grade_of(const Evaluation& best, const Evaluation& played);
/// Puts together what is known of a move, which may be a foul, without searching.
[[nodiscard]] Finding compose_finding(const Position& position, Move move, const Choices& choices,
                                      const Assessment& after);
/// The finding for a move that may not be played.
[[nodiscard]] std::optional<Finding> refused_finding(const Position& position, Move move);

}  // namespace inarow::coach

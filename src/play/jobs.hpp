#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "coach/answer.hpp"
#include "coach/defend.hpp"
#include "engine/prove/proof.hpp"
#include "opponents/opponent.hpp"
#include "rules/opening.hpp"

// Work for the engine and the coach. Jobs and reports are plain values that hold all they need,
// so that they can cross to another thread or to a browser's worker.
namespace inarow::play {

/// Answered by an opponents::Choice.
struct MoveJob {
  Position position;
  opponents::Opponent opponent;
};

/// Answered by an OpeningTurn.
struct OpeningJob {
  OpeningState opening;
  opponents::Opponent opponent;
};

/// Answered by an engine::Analysis.
struct AnalysisJob {
  Position position;
  engine::Limits limits;
};

/// Answered by a coach::Hint.
struct HintJob {
  Position position;
  coach::Effort effort;
};

/// Answered by a Reviewed.
struct ReviewJob {
  Position position;
  /// Whose mistakes come first. If empty, both sides'.
  std::optional<Side> player;
  coach::Effort effort;
  coach::RuledOpening opening;
  /// The moves whose missed wins become puzzles. If empty, all.
  std::optional<std::vector<int>> puzzle_plies;
};

/// Answered by a coach::Finding.
struct WhyNotJob {
  Position position;
  Move move = kPass;
  coach::Effort effort;
};

/// Answered by a coach::Retry.
struct RetryJob {
  coach::Finding mistake;
  Move move = kPass;
  coach::Effort effort;
};

/// Answered by a coach::PuzzleReply.
struct PuzzleMoveJob {
  /// The puzzle's, with the moves so far.
  Position position;
  Move move = kPass;
  coach::Puzzle puzzle;
};

/// Answered by a coach::Defences.
struct DefendJob {
  Position position;
  engine::Limits limits;
};

/// Answered by an engine::prove::Proof.
struct ProofJob {
  Position position;
  engine::prove::Request request;
};

using Job = std::variant<MoveJob, OpeningJob, AnalysisJob, HintJob, ReviewJob, WhyNotJob, RetryJob,
                         PuzzleMoveJob, DefendJob, ProofJob>;

/// All that the computer does before the turn passes or the opening is done.
struct OpeningTurn {
  std::vector<OpeningAction> actions;
};

struct Reviewed {
  coach::Review review;
  std::vector<coach::Puzzle> puzzles;
};

/// The coach has none if it was stopped.
using Answer = std::variant<std::monostate, opponents::Choice, OpeningTurn, engine::Analysis,
                            coach::Hint, Reviewed, coach::Finding, coach::Retry, coach::PuzzleReply,
                            coach::Defences, engine::prove::Proof>;

struct JobProgress {
  /// Of a search.
  int depth = 0;
  std::uint64_t nodes = 0;
  /// Of the coach's work, from 0 to 1.
  double share = 0;
};

/// Tells one job from the next.
using Ticket = std::uint64_t;

/// The latest word on a job.
struct Report {
  Ticket ticket = 0;
  JobProgress progress;
  std::optional<Answer> answer;
  /// While the engine searches.
  std::optional<engine::Analysis> so_far;
  /// While a DefendJob goes on.
  std::optional<coach::Defences> defences;
};

/// Works on one job at a time. Only the session's thread calls it, through a JobHandle.
class JobRunner {
 public:
  virtual ~JobRunner() = default;

  /// Stops the job in hand, if any, and begins this one.
  virtual void start(Ticket ticket, Job job) = 0;
  /// The answer to the job in hand is not wanted any more.
  virtual void stop() = 0;
  /// Makes the job in hand answer as soon as it can. False if that may not be soon.
  virtual bool hurry() { return false; }
  /// What has happened since the last call, if anything.
  [[nodiscard]] virtual std::optional<Report> take_report() = 0;

  [[nodiscard]] Ticket issue_ticket() { return ++newest_ticket_; }
  [[nodiscard]] Ticket newest_ticket() const { return newest_ticket_; }

 private:
  Ticket newest_ticket_ = 0;
};

}  // namespace inarow::play

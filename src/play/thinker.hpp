#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <variant>
#include <vector>

#include "coach/hint.hpp"
#include "coach/puzzle.hpp"
#include "opponents/opponent.hpp"

namespace inarow::play {

enum class Task {
  kMove,
  kSwap2Stones,
  kSwap2Choice,
  kHint,
  kAnalysis,
  kReview,
  kWhyNot,
  kRetry,
  kPuzzleMove,
};

/// A question for the engine, with its own copy of all it needs.
struct Job {
  std::uint64_t ticket = 0;
  Task task = Task::kMove;
  Position position;
  /// From kHint on, only its limits count.
  opponents::Opponent opponent;
  /// The move to judge.
  Move move = kPass;
  /// With kRetry.
  std::optional<coach::Finding> mistake;
  /// With kReview: whose missed wins become puzzles. If empty, both sides'.
  std::optional<Side> player;
};

struct Reviewed {
  coach::Review review;
  std::vector<coach::Puzzle> puzzles;
};

/// The answer to a task from kHint on, in their order. Only an analysis has one if it was hurried.
using Found = std::variant<std::monostate, coach::Hint, engine::Analysis, Reviewed, coach::Finding,
                           coach::Retry, coach::PuzzleReply>;

struct Answer {
  /// One move, or the stones to place; with kSwap2Choice, what engine::swap2_turn answered.
  std::vector<Move> moves;
  opponents::Idea idea = opponents::Idea::kNone;
  Found found;
};

struct SearchProgress {
  int depth = 0;
  std::uint64_t nodes = 0;
  /// How much is done, from 0 to 1, for the coach's tasks other than kAnalysis.
  double share = 0;
};

/// The latest word on a job.
struct Report {
  std::uint64_t ticket = 0;
  SearchProgress progress;
  std::optional<Answer> answer;
  /// While the engine searches.
  std::optional<engine::Analysis> so_far;
};

/// Works on one job at a time. Only the controllers' thread calls it, through an Errand.
class Thinker {
 public:
  virtual ~Thinker() = default;

  /// Hurries the job in hand, if any, and begins this one.
  virtual void start(Job job) = 0;
  /// Makes the job in hand answer as soon as it can.
  virtual void hurry() = 0;
  /// What has happened since the last call, if anything.
  [[nodiscard]] virtual std::optional<Report> take_report() = 0;

  [[nodiscard]] std::uint64_t issue_ticket() { return ++newest_ticket_; }
  [[nodiscard]] std::uint64_t newest_ticket() const { return newest_ticket_; }

 private:
  std::uint64_t newest_ticket_ = 0;
};

/// Thinks inside take_report(), for a front end that has nothing else to do meanwhile.
class WaitingThinker final : public Thinker {
 public:
  void start(Job job) override { job_ = std::move(job); }
  void hurry() override { job_.reset(); }
  [[nodiscard]] std::optional<Report> take_report() override;

 private:
  engine::Engine engine_;
  std::optional<Job> job_;
};

/// Thinks on a thread of its own, from which it calls `wake` whenever there is a report to take.
class BackgroundThinker final : public Thinker {
 public:
  explicit BackgroundThinker(std::function<void()> wake);
  ~BackgroundThinker() override;

  void start(Job job) override;
  void hurry() override;
  [[nodiscard]] std::optional<Report> take_report() override;

 private:
  void work(const std::stop_token& shutdown);
  void post(Report report);

  std::function<void()> wake_;
  std::mutex mutex_;
  std::condition_variable_any job_arrived_;
  std::optional<Job> waiting_;
  /// Belongs to the newest job, begun or not.
  std::stop_source stop_;
  std::optional<Report> report_;
  /// Last, so that it is joined before the rest is destroyed.
  std::jthread thread_;
};

}  // namespace inarow::play

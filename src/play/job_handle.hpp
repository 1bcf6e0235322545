#pragma once

#include <optional>

#include "play/jobs.hpp"

namespace inarow::play {

/// One controller's job with a runner that several share. A job that was called off never
/// answers. Starting one displaces another controller's, which waits until it is resumed.
class JobHandle {
 public:
  explicit JobHandle(JobRunner& runner) : runner_(runner) {}
  ~JobHandle() { cancel(); }
  JobHandle(const JobHandle&) = delete;
  JobHandle& operator=(const JobHandle&) = delete;

  void start(Job job);
  /// Asks for the answer now. If the runner cannot interrupt a move, its best so far is taken.
  void hurry();
  void cancel();
  /// Stops the work but keeps the job, which resume() then begins anew.
  void suspend();
  void resume();

  /// The news of this job, if any. With an answer, the job is over.
  [[nodiscard]] std::optional<Report> take_report();
  /// Empty unless there is a job.
  [[nodiscard]] std::optional<JobProgress> progress() const;
  template <class Kind>
  [[nodiscard]] bool is() const {
    return job_ && std::holds_alternative<Kind>(*job_);
  }

 private:
  [[nodiscard]] bool has_runner() const;

  JobRunner& runner_;
  std::optional<Job> job_;
  Ticket ticket_ = 0;
  JobProgress progress_;
  std::optional<Move> best_so_far_;
  bool takes_best_so_far_ = false;
  bool suspended_ = false;
};

}  // namespace inarow::play

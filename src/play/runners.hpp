#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "play/jobs.hpp"

namespace inarow::play {

/// Does a job on the calling thread. Every report goes to `post`, and the last has the answer.
void run_job(engine::Engine& engine, Ticket ticket, const Job& job, const std::stop_token& stop,
             const std::function<void(Report)>& post);

/// Works inside take_report(), for a front end that has nothing else to do meanwhile.
class WaitingRunner final : public JobRunner {
 public:
  /// After a stop, no job is answered.
  explicit WaitingRunner(std::stop_token stop = {}) : stop_(std::move(stop)) {}

  void start(Ticket ticket, Job job) override { waiting_.emplace(ticket, std::move(job)); }
  void stop() override { waiting_.reset(); }
  [[nodiscard]] std::optional<Report> take_report() override;

 private:
  std::stop_token stop_;
  engine::Engine engine_;
  std::optional<std::pair<Ticket, Job>> waiting_;
};

/// Works on a thread of its own, from which it calls `wake` whenever there is a report to take.
class BackgroundRunner final : public JobRunner {
 public:
  explicit BackgroundRunner(std::function<void()> wake);
  ~BackgroundRunner() override;

  void start(Ticket ticket, Job job) override;
  void stop() override { hurry(); }
  bool hurry() override;
  [[nodiscard]] std::optional<Report> take_report() override;

 private:
  void work(const std::stop_token& shutdown);
  void post(Report report);

  std::function<void()> wake_;
  std::mutex mutex_;
  std::condition_variable_any job_arrived_;
  std::optional<std::pair<Ticket, Job>> waiting_;
  /// Belongs to the newest job, begun or not.
  std::stop_source stop_;
  std::optional<Report> report_;
  /// Last, so that it is joined before the rest is destroyed.
  std::jthread thread_;
};

}  // namespace inarow::play

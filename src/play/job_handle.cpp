#include "play/job_handle.hpp"

#include <utility>

namespace inarow::play {

bool JobHandle::has_runner() const {
  return job_ && !suspended_ && ticket_ == runner_.newest_ticket();
}

void JobHandle::start(Job job) {
  ticket_ = runner_.issue_ticket();
  job_ = job;
  progress_ = {};
  best_so_far_.reset();
  takes_best_so_far_ = suspended_ = false;
  runner_.start(ticket_, std::move(job));
}

void JobHandle::hurry() {
  if (has_runner() && !runner_.hurry()) takes_best_so_far_ = is<MoveJob>();
}

void JobHandle::cancel() {
  suspend();
  job_.reset();
}

void JobHandle::suspend() {
  if (has_runner()) runner_.stop();
  suspended_ = true;
}

void JobHandle::resume() {
  if (job_ && !has_runner()) start(*job_);
}

std::optional<Report> JobHandle::take_report() {
  if (!has_runner()) return std::nullopt;
  auto report = runner_.take_report();
  if (report && report->ticket != ticket_) report.reset();
  if (report && report->answer) {
    job_.reset();
    return report;
  }
  if (report) progress_ = report->progress;
  if (report && report->so_far && !report->so_far->lines.empty()) {
    best_so_far_ = report->so_far->best();
  }
  if (!takes_best_so_far_ || !best_so_far_) return report;
  cancel();
  return Report{ticket_, progress_, opponents::Choice{*best_so_far_}};
}

std::optional<JobProgress> JobHandle::progress() const {
  return job_ ? std::optional(progress_) : std::nullopt;
}

}  // namespace inarow::play

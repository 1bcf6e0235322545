#include "play/errand.hpp"

#include <utility>

namespace inarow::play {

bool Errand::has_thinker() const {
  return job_ && !suspended_ && job_->ticket == thinker_.newest_ticket();
}

void Errand::start(Job job) {
  job.ticket = thinker_.issue_ticket();
  job_ = job;
  progress_ = {};
  suspended_ = false;
  thinker_.start(std::move(job));
}

void Errand::hurry() {
  if (has_thinker()) thinker_.hurry();
}

void Errand::cancel() {
  hurry();
  job_.reset();
}

void Errand::suspend() {
  hurry();
  suspended_ = true;
}

void Errand::resume() {
  if (job_ && !has_thinker()) start(*job_);
}

std::optional<Report> Errand::take_report() {
  if (!has_thinker()) return std::nullopt;
  auto report = thinker_.take_report();
  if (!report || report->ticket != job_->ticket) return std::nullopt;
  progress_ = report->progress;
  if (report->answer) job_.reset();
  return report;
}

std::optional<Thinking> Errand::thinking() const {
  if (!job_) return std::nullopt;
  return Thinking{job_->task, progress_};
}

}  // namespace inarow::play

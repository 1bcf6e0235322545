#pragma once

#include <condition_variable>
#include <mutex>
#include <stop_token>

#include "front/json/router.hpp"

namespace inarow::web {

/// Wakes the thread that runs a Host. Any thread may ring it.
class Wakeup {
 public:
  void ring();
  void wait(Milliseconds at_most, const std::stop_token& stop);

 private:
  std::mutex mutex_;
  std::condition_variable_any rung_;
  bool is_ringing_ = false;
};

/// Serves the page's files, and lets requests from many threads take turns at one Router.
class Host {
 public:
  /// `wakeup` is to be rung whenever the session's job runner has something to report.
  Host(session::Session& session, Wakeup& wakeup, play::TimeSource now = Clock::now);

  [[nodiscard]] json::Response answer(const json::Request& request);
  [[nodiscard]] json::Response explain(json::Status status);

  /// Takes in the runner's reports and the passing of time. Returns how soon it is due again.
  Milliseconds update();
  /// Updates until asked to stop; then closes the session and sends the waiting pages away.
  void run(const std::stop_token& stop);

 private:
  using Lock = std::unique_lock<std::mutex>;

  /// Gives up the lock, so that play goes on meanwhile.
  [[nodiscard]] json::Response curate(const json::Request& request, Lock& lock);
  [[nodiscard]] json::Response pass_on(const json::Request& request, Lock& lock);
  void note_visit();

  session::Session& session_;
  json::Router router_;
  Wakeup& wakeup_;
  play::TimeSource now_;

  std::mutex mutex_;
  std::condition_variable published_;
  bool stopping_ = false;

  Clock::time_point last_visit_;
  bool is_watched_ = true;
};

}  // namespace inarow::web

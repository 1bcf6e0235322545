#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <stop_token>
#include <string>

#include "front/web/session.hpp"

namespace inarow::web {

/// Wakes the thread that runs a Site. Any thread may ring it.
class Bell {
 public:
  void ring();
  void wait(Milliseconds at_most, const std::stop_token& stop);

 private:
  std::mutex mutex_;
  std::condition_variable_any rung_;
  bool is_ringing_ = false;
};

/// The routes of docs/web.md. Requests come on many threads and take turns at the session; none
/// waits for the engine. Each change is published as a numbered state, for which pages wait.
class Site {
 public:
  /// `bell` is to be rung whenever the controller's thinker has something to report.
  Site(Session& session, Bell& bell, std::function<Clock::time_point()> now = Clock::now);

  [[nodiscard]] Response answer(const Request& request);
  [[nodiscard]] Response explain(Status status);

  /// Takes in the thinker's reports and the passing of time. Returns how soon it is due again.
  Milliseconds update();
  /// Updates until asked to stop; then saves the game and sends the waiting pages away.
  void run(const std::stop_token& stop);

 private:
  using Lock = std::unique_lock<std::mutex>;

  [[nodiscard]] Response route(const Request& request, Lock& lock);
  [[nodiscard]] Response await_state(const Request& request, Lock& lock);
  [[nodiscard]] Response command(const Request& request);
  [[nodiscard]] Response changed_state();
  [[nodiscard]] Response rejected(const Rejection& rejection) const;
  void note_visit();
  /// Brings the session up to date, and numbers its state if that has changed.
  void publish();

  Session& session_;
  Bell& bell_;
  std::function<Clock::time_point()> now_;
  /// Tells this run's states from those of an earlier one on the same port.
  std::string run_;

  std::mutex mutex_;
  std::condition_variable published_;
  std::uint64_t serial_ = 0;
  /// The state without its serial number, to tell whether anything has changed, and with it.
  std::string content_;
  std::string state_;
  /// A command that names another was meant for a board that is gone.
  std::string revision_;
  bool stopping_ = false;

  Clock::time_point last_visit_;
  bool paused_unwatched_ = false;
};

}  // namespace inarow::web

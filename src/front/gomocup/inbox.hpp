#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <stop_token>

#include "front/gomocup/session.hpp"

namespace inarow::gomocup {

/// Carries commands in order from the thread that reads them to the thread that answers them,
/// and stops the searches that a later command has overtaken.
class Inbox {
 public:
  /// A command this soon after a move request was sent with it, and does not break off its search.
  static constexpr Milliseconds kSentTogether{100};

  // For the reading thread.
  void post(protocol::Command command, Clock::time_point arrival);
  /// The input has ended. Returns when all is answered, having cut each search to its grace time.
  void close(Clock::time_point arrival);

  // For the answering thread.
  /// Waits for the next command; END once there are no more. A search that it starts may last for
  /// `grace` if the input ends together with it.
  [[nodiscard]] Request take(Milliseconds grace);
  /// Whether END broke off the search now running, so that nobody wants its answer.
  [[nodiscard]] bool is_abandoned() const;

 private:
  struct Search {
    Clock::time_point arrival;
    std::stop_source stop;
  };

  void stop_searches_before(Clock::time_point time);

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Request> waiting_;
  /// The searches, running or waiting, that nothing has stopped yet. Oldest first.
  std::deque<Search> unstopped_;
  bool closed_ = false;
  bool drained_ = false;
  bool abandoned_ = false;

  /// Of the request taken last. The token is empty unless it is a search.
  std::stop_token running_;
  Clock::time_point grace_ends_;
  Clock::time_point last_search_ended_;
};

}  // namespace inarow::gomocup

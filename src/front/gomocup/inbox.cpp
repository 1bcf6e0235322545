#include "front/gomocup/inbox.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace inarow::gomocup {
namespace {

bool means_move_now(const protocol::Command& command) {
  return command.verb == protocol::Verb::kYxStop ||
         (command.key == "timeout_turn" && parse_number<int>(command.text) == 0);
}

bool ends_the_game(const protocol::Command& command) {
  using enum protocol::Verb;
  return command.verb == kStart || command.verb == kRestart || command.verb == kEnd;
}

}  // namespace

void Inbox::post(protocol::Command command, Clock::time_point arrival) {
  const std::lock_guard lock(mutex_);
  if (command.verb == protocol::Verb::kEnd) {
    // If other commands are waiting, this is a script, which expects every answer.
    abandoned_ = waiting_.empty() && !unstopped_.empty() &&
                 unstopped_.front().arrival < arrival - kSentTogether;
  }
  if (means_move_now(command)) stop_searches_before(Clock::time_point::max());
  if (ends_the_game(command)) stop_searches_before(arrival - kSentTogether);
  std::stop_token stop;
  if (command.asks_for_move()) stop = unstopped_.emplace_back(Search{arrival}).stop.get_token();
  waiting_.push_back({std::move(command), arrival, stop});
  changed_.notify_all();
}

void Inbox::close(Clock::time_point arrival) {
  std::unique_lock lock(mutex_);
  closed_ = true;
  stop_searches_before(arrival - kSentTogether);
  changed_.notify_all();
  while (!drained_) {
    if (unstopped_.empty() || unstopped_.front().stop.get_token() != running_) {
      changed_.wait(lock);
    } else if (const auto deadline = grace_ends_; Clock::now() < deadline) {
      changed_.wait_until(lock, deadline);
    } else {
      unstopped_.front().stop.request_stop();
      unstopped_.pop_front();
    }
  }
}

Request Inbox::take(Milliseconds grace) {
  std::unique_lock lock(mutex_);
  if (running_ != std::stop_token{}) {
    last_search_ended_ = Clock::now();
    if (!unstopped_.empty() && unstopped_.front().stop.get_token() == running_) {
      unstopped_.pop_front();
    }
    running_ = {};
  }
  changed_.wait(lock, [this] { return closed_ || !waiting_.empty(); });
  Request request{{protocol::Verb::kEnd}};
  if (!waiting_.empty()) {
    request = std::move(waiting_.front());
    waiting_.pop_front();
  }
  // A request that had to queue behind a search still gets its whole time.
  request.start = std::max(request.start, last_search_ended_);
  running_ = request.stop;
  grace_ends_ = Clock::now() + grace;
  drained_ = request.command.verb == protocol::Verb::kEnd;
  changed_.notify_all();
  return request;
}

bool Inbox::is_abandoned() const {
  const std::lock_guard lock(mutex_);
  return abandoned_;
}

void Inbox::stop_searches_before(Clock::time_point time) {
  while (!unstopped_.empty() && unstopped_.front().arrival < time) {
    unstopped_.front().stop.request_stop();
    unstopped_.pop_front();
  }
}

}  // namespace inarow::gomocup

#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <stop_token>
#include <utility>

#include "base/clock.hpp"
#include "os/stop_poll.hpp"

namespace inarow::engine::window {

/// Counts the nodes of a one-thread search, and says when it must end.
class Budget {
 public:
  Budget(std::optional<Milliseconds> time, std::optional<std::uint64_t> nodes, std::stop_token stop)
      : most_nodes_(nodes.value_or(std::numeric_limits<std::uint64_t>::max())),
        stop_(std::move(stop)) {
    // The reserve is for unwinding and for freeing the table.
    if (time) time_ = *time - std::min(*time / 10, Milliseconds{5});
  }

  /// Counts a node if there is room for one.
  [[nodiscard]] bool take_node() {
    constexpr std::uint64_t kNodesPerLook = 32;
    if (nodes_ >= most_nodes_ || (nodes_ % kNodesPerLook == 0 && is_late())) spent_ = true;
    nodes_ += !spent_;
    return !spent_;
  }

  [[nodiscard]] bool is_spent() const { return spent_; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] std::uint64_t most_nodes() const { return most_nodes_; }
  [[nodiscard]] double seconds() const { return seconds_since(start_); }

 private:
  [[nodiscard]] bool is_late() const {
    os::poll_for_stop();
    return stop_.stop_requested() || (time_ && seconds() * 1000 >= time_->count());
  }

  Clock::time_point start_ = Clock::now();
  std::optional<Milliseconds> time_;
  std::uint64_t most_nodes_;
  std::stop_token stop_;
  std::uint64_t nodes_ = 0;
  bool spent_ = false;
};

}  // namespace inarow::engine::window

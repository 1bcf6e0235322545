#pragma once

#include <atomic>
#include <stop_token>

#include "engine/analysis.hpp"
#include "os/stop_poll.hpp"

namespace inarow::engine::search {

/// Decides when one search ends. Every thread of the search may call it.
class Budget {
 public:
  Budget(const Limits& limits, std::stop_token stop) : limits_(limits), stop_(std::move(stop)) {}

  /// Counts nodes searched, and gives how many more the caller may search before it asks again:
  /// 0 when the search is over.
  [[nodiscard]] int spend(int nodes) {
    // Enough for a one-ply look, which costs too little to be worth skipping for the clock.
    constexpr std::uint64_t kLeastNodes = 128;
    const std::uint64_t spent = nodes_.fetch_add(nodes, std::memory_order_relaxed) + nodes;
    const std::uint64_t most = limits_.nodes.value_or(~std::uint64_t{0});
    os::poll_for_stop();
    if (spent >= most || stop_.stop_requested() || (spent >= kLeastNodes && is_late())) finish();
    if (finished_.load(std::memory_order_relaxed)) return 0;
    // The first nodes are slow, because each may fault in a page of the hash table.
    const auto batch = std::clamp<std::uint64_t>(spent / 64, 4, 256);
    return static_cast<int>(std::min(batch, most - spent));
  }
  /// Whether the caller is waiting: it asked to stop, or its time is up.
  [[nodiscard]] bool is_overdue() const { return stop_.stop_requested() || is_late(); }
  void finish() { finished_.store(true, std::memory_order_relaxed); }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  [[nodiscard]] double seconds() const { return seconds_since(start_); }

 private:
  [[nodiscard]] bool is_late() const {
    return limits_.time && Clock::now() - start_ >= *limits_.time;
  }

  const Limits& limits_;
  std::stop_token stop_;
  Clock::time_point start_ = Clock::now();
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> finished_ = false;
};

/// One thread's share of a Budget.
class NodeCounter {
 public:
  void start(Budget& budget) {
    budget_ = &budget;
    settled_ = counted();
    granted_ = left_ = 0;
    settle();
  }
  void count(int nodes) {
    left_ -= nodes;
    if (left_ <= 0) settle();
  }
  /// Reports the nodes counted so far.
  void settle() {
    settled_ += granted_ - left_;
    granted_ = left_ = budget_->spend(granted_ - left_);
    stopped_ = left_ == 0;
  }
  /// Over all the budgets that it has had.
  [[nodiscard]] std::uint64_t counted() const { return settled_ + granted_ - left_; }
  /// Once set, results are unfinished and must be discarded.
  [[nodiscard]] bool stopped() const { return stopped_; }

 private:
  Budget* budget_ = nullptr;
  std::uint64_t settled_ = 0;
  int granted_ = 0;
  int left_ = 0;
  bool stopped_ = false;
};

}  // namespace inarow::engine::search

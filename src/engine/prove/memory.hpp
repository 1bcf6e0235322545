#pragma once

#include <bit>
#include <optional>
#include <span>

#include "base/prefetch.hpp"
#include "base/random.hpp"
#include "engine/prove/win.hpp"
#include "os/pages.hpp"

namespace inarow::engine::prove {

/// Keeps "the opponent wins" apart from "the mover wins" in one position.
inline constexpr std::uint64_t kDefenceKey = scramble(2);

/// What the searches for wins by threats have learnt. Forgetting an entry costs time, never truth.
class Memory {
 public:
  struct Entry {
    std::uint64_t key = 0;
    /// A Win, or else two halves that only the search that wrote them understands.
    std::uint32_t data = 0;
    /// The logarithm of the work behind it, from 1. 0 if nothing is known.
    std::uint8_t worth = 0;
    bool is_win = false;
    /// For the search that wrote it.
    std::array<std::uint8_t, 2> notes{};

    [[nodiscard]] Win win() const { return is_win ? std::bit_cast<Win>(data) : Win{}; }
  };

  /// `bytes` is a power of two. Growing to it forgets the entries.
  void reserve(std::size_t bytes) {
    if (pages_ && pages_->size() >= bytes) return;
    pages_.emplace(bytes);
    mask_ = bytes / sizeof(Entry) - kWays;
  }

  void prefetch(std::uint64_t key) const { prefetch_memory(bucket(key).data()); }

  [[nodiscard]] Entry recall(std::uint64_t key) const {
    for (const Entry& entry : bucket(key)) {
      if (entry.key == key) return entry;
    }
    return {key};
  }

  void remember(const Entry& entry) {
    Entry* victim = nullptr;
    for (Entry& old : bucket(entry.key)) {
      if (old.key == entry.key) {
        victim = &old;
        break;
      }
      if (victim == nullptr || old.worth < victim->worth) victim = &old;
    }
    *victim = entry;
  }

  void remember(std::uint64_t key, Win win) {
    const auto worth = static_cast<std::uint8_t>(std::min(4 + 2 * win.length, 255));
    remember({key, std::bit_cast<std::uint32_t>(win), worth, true});
  }

 private:
  static constexpr std::size_t kWays = 4;

  [[nodiscard]] std::span<Entry, kWays> bucket(std::uint64_t key) const {
    return std::span<Entry, kWays>(static_cast<Entry*>(pages_->data()) + (key & mask_), kWays);
  }

  std::optional<os::ZeroedPages> pages_;
  std::uint64_t mask_ = 0;
};

}  // namespace inarow::engine::prove

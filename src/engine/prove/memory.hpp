#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/five/square.hpp"
#include "os/pages.hpp"

namespace inarow::engine::prove {

/// A proven win for the attacker, or none.
struct Win {
  /// The attacker's move, where the attacker is to move.
  std::int16_t move = five::kNoSquare;
  /// The five comes within this many plies.
  std::uint8_t plies = 0;
  /// The attacker's moves, without those that answer fours played only to delay.
  std::uint8_t length = 0;

  explicit operator bool() const { return plies != 0; }
};

/// Which attacks a search tries, and what its allowance measures.
enum class Reach : std::uint8_t {
  /// Fours and threes, within so many moves.
  kShortest,
  /// Fours and threes, as long as the moves are not too unlikely.
  kThreats,
  /// Also quiet moves that threaten such a win.
  kQuiet,
};

/// What the threat search has learnt. Forgetting an entry costs time, never truth.
class Memory {
 public:
  struct Entry {
    std::uint64_t key;
    /// Without a proof, its move is the defence that held.
    Win win;
    /// By Reach: allowances below this were too small.
    std::array<std::uint8_t, 3> needs;

    [[nodiscard]] int worth() const {
      return win ? 8 * win.length : std::min<int>(std::max(needs[1], needs[2]), 64);
    }
  };

  /// `bytes` is a power of two.
  explicit Memory(std::size_t bytes) : pages_(bytes), mask_(bytes / sizeof(Entry) - kWays) {}

  [[nodiscard]] std::size_t bytes() const { return pages_.size(); }

  /// An entry of zeros if the key is unknown.
  [[nodiscard]] Entry recall(std::uint64_t key) const {
    for (const Entry& entry : bucket(key)) {
      if (entry.key == key) return entry;
    }
    return {key};
  }

  void remember(const Entry& entry) {
    Entry* victim = nullptr;
    for (Entry& old : bucket(entry.key)) {
      if (old.key == entry.key || old.key == 0) {
        victim = &old;
        break;
      }
      if (victim == nullptr || old.worth() < victim->worth()) victim = &old;
    }
    *victim = entry;
  }

 private:
  static constexpr std::size_t kWays = 4;

  [[nodiscard]] std::span<Entry, kWays> bucket(std::uint64_t key) const {
    return std::span<Entry, kWays>(static_cast<Entry*>(pages_.data()) + (key & mask_), kWays);
  }

  os::ZeroedPages pages_;
  std::uint64_t mask_;
};

}  // namespace inarow::engine::prove

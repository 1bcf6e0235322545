#pragma once

#include <cstdint>
#include <optional>

#include "base/prefetch.hpp"
#include "engine/five/square.hpp"
#include "engine/search/score.hpp"
#include "os/pages.hpp"

namespace inarow::engine::search {

enum class Bound : std::uint8_t { kUpper = 1, kLower = 2, kExact = 3 };

/// What earlier searches found, shared by all threads without locks. An entry is two relaxed words,
/// one of them the hash xor the other, so a torn entry matches no position.
class HashTable {
 public:
  struct Entry {
    std::int16_t move;
    std::int16_t score;
    std::int16_t depth;
    Bound bound;
    std::uint8_t age;

    /// Whether the score is known to be at least (kLower) or at most (kUpper) `score`.
    [[nodiscard]] bool has(Bound side) const {
      return (static_cast<int>(bound) & static_cast<int>(side)) != 0;
    }
    /// Whether it tells on which side of `beta` the score lies.
    [[nodiscard]] bool settles(Score beta) const {
      return has(score >= beta ? Bound::kLower : Bound::kUpper);
    }
  };

  /// Call before each search. Growing to `bytes` forgets the entries.
  void prepare(std::size_t bytes);
  /// Forgets the entries and the size.
  void clear() { bucket_count_ = 0; }

  void prefetch(std::uint64_t hash) const { prefetch_memory(bucket(hash)); }
  /// Proofs are stored relative to their node, and returned relative to the root.
  [[nodiscard]] std::optional<Entry> probe(std::uint64_t hash, int ply) const;
  void store(std::uint64_t hash, int ply, five::Square move, Score score, Depth depth, Bound bound);

 private:
  struct Slot {
    std::uint64_t check;
    std::uint64_t data;
  };
  using Bucket = std::array<Slot, 4>;

  [[nodiscard]] Bucket* bucket(std::uint64_t hash) const {
    return static_cast<Bucket*>(pages_->data()) + (((hash >> 32) * bucket_count_) >> 32);
  }

  std::optional<os::ZeroedPages> pages_;
  std::uint64_t bucket_count_ = 0;
  std::uint8_t age_ = 0;
};

}  // namespace inarow::engine::search

#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "engine/exact/bits.hpp"

namespace inarow::engine::exact {

/// The answer to "can the attacker force a win?", seen from the side to move.
struct Proof {
  /// The mover gets its way: the attacker a win, the defender at least a draw.
  bool succeeds = false;
  /// With success, the move that does it.
  int point = 0;
  /// The free points that the proof rests on: it holds even if the side that fails is given all
  /// the others, short of a whole line.
  Bits zone = 0;
};

/// Remembers proofs, keeping the costly ones when it is full.
class ProofTable {
 public:
  explicit ProofTable(std::size_t bytes) : most_entries_(bytes / sizeof(Entry) * 2 / 3) {}

  [[nodiscard]] bool find(std::uint64_t key, Proof& proof) const {
    for (const Entry& entry : std::span(&entries_[bucket_of(key)], kBucket)) {
      if (entry.key != key || entry.work == 0) continue;
      proof = {entry.succeeds, entry.point, entry.zone};
      return true;
    }
    return false;
  }

  /// `work` is the number of nodes that the proof took.
  void store(std::uint64_t key, const Proof& proof, std::uint64_t work) {
    if (++stored_ > entries_.size() / 2 && 2 * entries_.size() <= most_entries_) {
      for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(2 * entries_.size()))) {
        if (entry.work > 0) put(entry);
      }
    }
    put({key, proof.zone, static_cast<std::uint32_t>(std::min<std::uint64_t>(work + 1, UINT32_MAX)),
         static_cast<std::int16_t>(proof.point), proof.succeeds});
  }

 private:
  struct Entry {
    std::uint64_t key = 0;
    Bits zone = 0;
    std::uint32_t work = 0;
    std::int16_t point = 0;
    bool succeeds = false;
  };
  static constexpr std::size_t kBucket = 4;

  [[nodiscard]] std::size_t bucket_of(std::uint64_t key) const {
    return key & (entries_.size() - kBucket);
  }
  void put(const Entry& entry) {
    const std::span bucket(&entries_[bucket_of(entry.key)], kBucket);
    *std::ranges::min_element(bucket, {}, &Entry::work) = entry;
  }

  /// Leaves room for the old entries while the table grows.
  std::size_t most_entries_;
  std::size_t stored_ = 0;
  std::vector<Entry> entries_ = std::vector<Entry>(1024);
};

}  // namespace inarow::engine::exact

#include "engine/search/hash_table.hpp"

#include <atomic>
#include <bit>
#include <cstring>
#include <limits>

namespace inarow::engine::search {
namespace {

std::uint64_t load_relaxed(std::uint64_t& word) {
  return std::atomic_ref(word).load(std::memory_order_relaxed);
}

void store_relaxed(std::uint64_t& word, std::uint64_t value) {
  std::atomic_ref(word).store(value, std::memory_order_relaxed);
}

Score move_proof(Score score, int plies) {
  return is_win(score) ? score - plies : is_loss(score) ? score + plies : score;
}

}  // namespace

void HashTable::prepare(std::size_t bytes) {
  ++age_;
  const std::size_t count = std::max<std::size_t>(bytes / sizeof(Bucket), 1);
  if (count <= bucket_count_) return;
  // Wiping a small table is quicker than fresh pages; wiping a large one would delay the search.
  constexpr std::size_t kMostToWipe = std::size_t{2} << 20;
  bucket_count_ = 0;
  if (pages_ && pages_->size() == count * sizeof(Bucket) && bytes <= kMostToWipe) {
    std::memset(pages_->data(), 0, pages_->size());
  } else {
    pages_.emplace(count * sizeof(Bucket));
  }
  bucket_count_ = count;
}

std::optional<HashTable::Entry> HashTable::probe(std::uint64_t hash, int ply) const {
  for (Slot& slot : *bucket(hash)) {
    const std::uint64_t data = load_relaxed(slot.data);
    if ((load_relaxed(slot.check) ^ data) != hash || data == 0) continue;
    auto entry = std::bit_cast<Entry>(data);
    entry.score = static_cast<std::int16_t>(move_proof(entry.score, ply));
    return entry;
  }
  return std::nullopt;
}

void HashTable::store(std::uint64_t hash, int ply, five::Square move, Score score, Depth depth,
                      Bound bound) {
  if (is_proof(score)) depth += 6 * kPly;  // it holds at any depth, so keep it longer
  Slot* victim = nullptr;
  int least_worth = std::numeric_limits<int>::max();
  for (Slot& slot : *bucket(hash)) {
    const std::uint64_t data = load_relaxed(slot.data);
    const auto old = std::bit_cast<Entry>(data);
    if ((load_relaxed(slot.check) ^ data) == hash) {
      const bool much_shallower = bound != Bound::kExact && depth + 3 * kPly < old.depth;
      if (is_proof(old.score) || (much_shallower && old.age == age_ && !is_proof(score))) return;
      if (move == five::kNoSquare) move = old.move;
      victim = &slot;
      break;
    }
    const int worth = data == 0 ? std::numeric_limits<int>::min()
                                : old.depth - 4 * kPly * static_cast<std::uint8_t>(age_ - old.age);
    if (worth < least_worth) {
      least_worth = worth;
      victim = &slot;
    }
  }
  const auto data = std::bit_cast<std::uint64_t>(
      Entry{static_cast<std::int16_t>(move), static_cast<std::int16_t>(move_proof(score, -ply)),
            static_cast<std::int16_t>(depth), bound, age_});
  store_relaxed(victim->data, data);
  store_relaxed(victim->check, hash ^ data);
}

}  // namespace inarow::engine::search

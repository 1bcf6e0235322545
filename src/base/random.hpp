#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace inarow {

/// Scrambles a number so that every bit depends on every other (the SplitMix64 finaliser).
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/// Seeded random numbers. Unlike <random>'s distributions they are the same on every platform.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }
  /// From 0 to `count` - 1.
  constexpr int below(int count) { return static_cast<int>(next() % count); }
  /// From `low` to `high`, both included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  /// At least 0 and below 1.
  constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }
  constexpr bool chance(double probability) { return unit() < probability; }

  template <class Items>
  auto pick(const Items& items) {
    return items[below(static_cast<int>(std::size(items)))];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace inarow

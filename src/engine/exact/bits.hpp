#pragma once

#include <bit>
#include <cstdint>
#include <span>

namespace inarow::engine::exact {

/// A set of the points that were free when solving began, one bit each.
using Bits = std::uint64_t;

/// A side's ways to win: for each, the points it still needs.
using Needs = std::span<const Bits>;

[[nodiscard]] constexpr Bits only(int point) { return Bits{1} << point; }
[[nodiscard]] constexpr int first_of(Bits bits) { return std::countr_zero(bits); }
[[nodiscard]] constexpr Bits without_first(Bits bits) { return bits & (bits - 1); }

/// Without the processor's instruction, which the portable build may not assume, std::popcount is
/// a call into the compiler's library.
[[nodiscard]] constexpr int size_of(Bits bits) {
  bits -= (bits >> 1) & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
  return static_cast<int>((((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101) >> 56);
}

/// `for (const int point : Each(bits))`
class Each {
 public:
  constexpr explicit Each(Bits bits) : bits_(bits) {}
  [[nodiscard]] constexpr Each begin() const { return *this; }
  [[nodiscard]] constexpr Each end() const { return Each(0); }
  constexpr int operator*() const { return first_of(bits_); }
  constexpr void operator++() { bits_ = without_first(bits_); }
  constexpr bool operator==(const Each&) const = default;

 private:
  Bits bits_;
};

}  // namespace inarow::engine::exact

#pragma once

#include <array>
#include <cstdint>

#include "engine/five/line_table.hpp"

namespace inarow::engine::five {

/// A point's four patterns with their order forgotten, numbered from 0.
using Code = std::uint16_t;
inline constexpr int kCodeCount = 3876;  // multisets of 4 out of 16

struct CodeBook {
  /// By the four patterns, four bits each.
  std::array<Code, 1 << 16> code_of;
  /// Strongest first.
  std::array<std::array<Pattern, 4>, kCodeCount> patterns_of;

  [[nodiscard]] static const CodeBook& shared();

 private:
  CodeBook();
};

/// What a stone on an empty point would make, all lines together. "Plus" is an open two or a three
/// in another line.
enum class Threat : std::uint8_t {
  kNone,
  /// Certainly forbidden. Double threes need a closer look: see Board::is_legal.
  kFoul,
  kOpenTwo,
  kThree,
  kDoubleTwo,
  kThreePlus,
  kOpenThree,
  kOpenThreePlus,
  kDoubleThree,
  kFour,
  kFourPlus,
  kFourThree,
  /// Or two fours.
  kOpenFour,
  kFive,
};
inline constexpr int kThreatCount = 14;

[[nodiscard]] Threat threat_of(Code code, bool has_fouls);

}  // namespace inarow::engine::five

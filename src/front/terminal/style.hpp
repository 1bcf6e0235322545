#pragma once

#include <cstdint>

namespace inarow::terminal {

/// As a 256-colour and as an 8-colour terminal numbers it; -1 is the terminal's own.
struct Colour {
  std::int16_t rich = -1;
  std::int16_t basic = -1;

  bool operator==(const Colour&) const = default;
};

struct Style {
  Colour ink;
  Colour paper;
  bool bold = false;
  /// These two apply only where there is no colour, and stand in for it.
  bool mono_reverse = false;
  bool mono_underline = false;

  bool operator==(const Style&) const = default;
};

// Text on the terminal's own background uses middle tones, which read on dark and on light.
namespace colour {
inline constexpr Colour kBlack{16, 0};
inline constexpr Colour kWhite{231, 7};
inline constexpr Colour kGrey{245, -1};
inline constexpr Colour kAmber{172, 3};
inline constexpr Colour kRed{167, 1};
inline constexpr Colour kDeepRed{124, 1};
inline constexpr Colour kGreen{28, 2};
inline constexpr Colour kBlue{32, 6};
inline constexpr Colour kWood{137, 3};
inline constexpr Colour kGrid{94, 0};
inline constexpr Colour kWoodLabel{236, 0};
inline constexpr Colour kCursor{67, 6};
inline constexpr Colour kLastMove{131, 1};
inline constexpr Colour kHint{71, 2};
inline constexpr Colour kFigure{179, 5};
inline constexpr Colour kDeepBlue{25, 4};
}  // namespace colour

inline constexpr Style kPlain{};
inline constexpr Style kStrong{.bold = true};
inline constexpr Style kMuted{colour::kGrey};
inline constexpr Style kAccent{.ink = colour::kAmber, .bold = true};
inline constexpr Style kAlert{.ink = colour::kRed, .bold = true};
inline constexpr Style kPraise{.ink = colour::kHint, .bold = true};
inline constexpr Style kSelected{colour::kBlack, {179, 3}, false, true};

}  // namespace inarow::terminal

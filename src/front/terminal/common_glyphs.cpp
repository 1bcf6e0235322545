#include "front/terminal/common_glyphs.hpp"

#include <bit>
#include <cstdint>
#include <string_view>

namespace inarow::terminal {
namespace {

char32_t common_glyph(char32_t character) {
  constexpr std::u32string_view kRare = U"━┃┏┓┗┛╋▸╱╲▁▂▃▅▆▇";
  constexpr std::u32string_view kCommon = U"═║╔╗╚╝╬►/\\__▄▄██";
  static_assert(kRare.size() == kCommon.size());
  constexpr char32_t kBrailleBlock = 0x28;
  if (character >> 8 == kBrailleBlock) {
    return std::popcount(static_cast<std::uint8_t>(character)) > 2 ? U'•' : U'·';
  }
  const auto place = kRare.find(character);
  return place == kRare.npos ? character : kCommon[place];
}

}  // namespace

Canvas with_common_glyphs(Canvas canvas) {
  for (int y = 0; y < canvas.area().height; ++y) {
    for (int x = 0; x < canvas.area().width; ++x) {
      const auto [character, style] = canvas.at({x, y});
      const char32_t common = common_glyph(character);
      if (common != character) canvas.put({x, y}, common, style);
    }
  }
  return canvas;
}

}  // namespace inarow::terminal

#include <gtest/gtest.h>

#include "front/terminal/common_glyphs.hpp"

namespace inarow::terminal {
namespace {

TEST(CommonGlyphs, OnlyWhatAConsoleFontLacksIsReplacedAndKeepsItsStyle) {
  Canvas canvas(10, 1, false);
  canvas.write({0, 0}, "⠁⣿▸●棋┃▇a╲", kAccent);
  const Canvas common = with_common_glyphs(canvas);
  EXPECT_EQ(common.text(), "·•►●棋║█a\\\n");
  EXPECT_EQ(common.at({0, 0}).style, kAccent);
}

}  // namespace
}  // namespace inarow::terminal

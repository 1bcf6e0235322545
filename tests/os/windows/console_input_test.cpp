#include <gtest/gtest.h>

#include "os/windows/console_input.hpp"

namespace inarow::os {
namespace {

std::string sent_for_key(WORD code, wchar_t character, DWORD held = 0, BOOL down = TRUE) {
  INPUT_RECORD event{KEY_EVENT};
  event.Event.KeyEvent = {down, 1, code, 0, {character}, held};
  return as_terminal_sends(event, {});
}

std::string sent_for_mouse(DWORD buttons, DWORD flags) {
  INPUT_RECORD event{MOUSE_EVENT};
  event.Event.MouseEvent = {{4, 109}, buttons, 0, flags};
  return as_terminal_sends(event, {0, 100});
}

TEST(ConsoleInput, KeysBecomeWhatATerminalSends) {
  EXPECT_EQ(sent_for_key(VK_LEFT, 0), "\x1b[D");
  EXPECT_EQ(sent_for_key('H', L'h'), "h");
  EXPECT_EQ(sent_for_key('8', L'[', RIGHT_ALT_PRESSED | LEFT_CTRL_PRESSED), "[");
  EXPECT_EQ(sent_for_key('H', L'h', LEFT_ALT_PRESSED), "");
  EXPECT_EQ(sent_for_key('H', L'h', 0, FALSE), "");
  EXPECT_EQ(sent_for_key(VK_SHIFT, 0), "");
}

TEST(ConsoleInput, OnlyAPressOfTheLeftButtonIsAClickAndCountsFromTheWindow) {
  EXPECT_EQ(sent_for_mouse(FROM_LEFT_1ST_BUTTON_PRESSED, 0), "\x1b[<0;5;10M");
  EXPECT_EQ(sent_for_mouse(FROM_LEFT_1ST_BUTTON_PRESSED, DOUBLE_CLICK), "\x1b[<0;5;10M");
  EXPECT_EQ(sent_for_mouse(FROM_LEFT_1ST_BUTTON_PRESSED, MOUSE_MOVED), "");
  EXPECT_EQ(sent_for_mouse(RIGHTMOST_BUTTON_PRESSED, 0), "");
  EXPECT_EQ(sent_for_mouse(0, 0), "");
}

}  // namespace
}  // namespace inarow::os

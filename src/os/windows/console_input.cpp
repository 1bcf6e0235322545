#include "os/windows/console_input.hpp"

#include <fmt/format.h>

#include <utility>

#include "os/windows/win32.hpp"

namespace inarow::os {
namespace {

std::string key_bytes(const KEY_EVENT_RECORD& key) {
  static constexpr std::pair<WORD, const char*> kSequences[] = {
      {VK_UP, "\x1b[A"},     {VK_DOWN, "\x1b[B"},  {VK_RIGHT, "\x1b[C"},
      {VK_LEFT, "\x1b[D"},   {VK_HOME, "\x1b[H"},  {VK_END, "\x1b[F"},
      {VK_PRIOR, "\x1b[5~"}, {VK_NEXT, "\x1b[6~"}, {VK_F1, "\x1bOP"}};
  // AltGr, which types characters, is reported as Alt with Ctrl.
  const bool with_alt = (key.dwControlKeyState & (LEFT_ALT_PRESSED | RIGHT_ALT_PRESSED)) != 0 &&
                        (key.dwControlKeyState & (LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED)) == 0;
  if (!key.bKeyDown || with_alt) return {};
  if (key.uChar.UnicodeChar != 0) return narrow({&key.uChar.UnicodeChar, 1});
  for (const auto& [code, sequence] : kSequences) {
    if (key.wVirtualKeyCode == code) return sequence;
  }
  return {};
}

std::string click_bytes(const MOUSE_EVENT_RECORD& mouse, COORD corner) {
  const bool is_press = (mouse.dwEventFlags & ~DWORD{DOUBLE_CLICK}) == 0;
  if (!is_press || mouse.dwButtonState != FROM_LEFT_1ST_BUTTON_PRESSED) return {};
  return fmt::format("\x1b[<0;{};{}M", mouse.dwMousePosition.X - corner.X + 1,
                     mouse.dwMousePosition.Y - corner.Y + 1);
}

}  // namespace

std::string as_terminal_sends(const INPUT_RECORD& event, COORD corner) {
  if (event.EventType == KEY_EVENT) return key_bytes(event.Event.KeyEvent);
  return event.EventType == MOUSE_EVENT ? click_bytes(event.Event.MouseEvent, corner) : "";
}

}  // namespace inarow::os

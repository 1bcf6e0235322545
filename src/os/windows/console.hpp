#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "os/environment.hpp"
#include "os/windows/win32.hpp"

// The console, through the wide calls alone, so that its code page neither matters nor changes.
namespace inarow::os {

[[nodiscard]] HANDLE handle_of(Stream stream);
[[nodiscard]] bool is_console(HANDLE handle);

/// Changes the mode of a console's handle until destruction.
class ConsoleMode {
 public:
  ConsoleMode(HANDLE console, DWORD added, DWORD removed = 0);
  ConsoleMode(const ConsoleMode&) = delete;
  ConsoleMode& operator=(const ConsoleMode&) = delete;
  ~ConsoleMode();

 private:
  HANDLE console_;
  DWORD before_ = 0;
};

/// A screen of text that is not shown until it is made active.
[[nodiscard]] Handle new_screen_buffer();
/// The part of the active screen that is in the window.
[[nodiscard]] std::optional<SMALL_RECT> console_window();
/// How far the cursor moves for `text`, tried where nobody sees it.
[[nodiscard]] std::optional<int> columns_taken(std::string_view text, DWORD added_mode = 0);

bool write_console(HANDLE console, std::string_view text);
/// Waits for some of standard input: a typed line as UTF-8, or else bytes. Empty at its end, and
/// nothing at all if Ctrl-C cut the wait short.
[[nodiscard]] std::optional<std::string> read_some_input();

}  // namespace inarow::os

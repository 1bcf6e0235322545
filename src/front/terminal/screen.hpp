#pragma once

#include <memory>

#include "front/terminal/canvas.hpp"
#include "os/terminal.hpp"

namespace inarow::terminal {

/// The terminal's whole window, given back on destruction. A build has either curses_screen.cpp or,
/// for Windows, console_screen.cpp.
class Screen {
 public:
  /// Null, with the terminal untouched, if it cannot show a full-screen game.
  [[nodiscard]] static std::unique_ptr<Screen> open(os::Terminal& terminal, bool wants_colour);
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  [[nodiscard]] virtual os::TerminalSize size() const = 0;
  /// Sends only what differs from the last picture.
  virtual void show(const Canvas& canvas) = 0;
  virtual void ring() = 0;
  /// Takes up the window's present size, and makes the next show() draw everything.
  virtual void start_afresh() = 0;
  /// Gives the terminal back, stops the process, and takes it again when continued.
  virtual void suspend() = 0;
};

}  // namespace inarow::terminal

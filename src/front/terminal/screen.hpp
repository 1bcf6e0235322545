#pragma once

#include <memory>
#include <string>

#include "front/terminal/canvas.hpp"
#include "os/terminal.hpp"

struct screen;

namespace inarow::terminal {

/// The terminal under curses, which nothing else calls. It is given back on destruction.
class Screen {
 public:
  /// Null, with the terminal untouched, if it cannot show a full-screen game.
  [[nodiscard]] static std::unique_ptr<Screen> open(os::Terminal& terminal, bool wants_colour);
  Screen(os::Terminal& terminal, ::screen* curses, bool wants_colour);
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  [[nodiscard]] os::TerminalSize size() const;
  /// Sends only what differs from the last picture.
  void show(const Canvas& canvas);
  void ring();
  /// Takes up the window's present size, and makes the next show() draw everything.
  void start_afresh();
  /// Gives the terminal back, stops the process, and takes it again when continued.
  void suspend();

 private:
  void report_mouse(bool on) const;

  os::Terminal& terminal_;
  ::screen* curses_;
  /// 0, 8 or 256.
  int colours_ = 0;
  bool has_mouse_ = false;
};

}  // namespace inarow::terminal

#pragma once

#include <memory>
#include <span>
#include <string_view>

// What only the build for Windows has.
namespace inarow::os {

struct ConsoleCell {
  /// 0 in the right half of a wide character.
  char32_t character = U' ';
  /// One of the eight colours as VT numbers them; -1 is the console's own.
  int ink = -1;
  int paper = -1;
  bool bright = false;
  bool reversed = false;
};

/// The console's whole window, reporting each key and click to Terminal::wait(). It is given back
/// with its old text on destruction.
class ConsoleScreen {
 public:
  ConsoleScreen();
  ~ConsoleScreen();

  void write(std::string_view text);
  /// For a console that does not obey escapes: fills the window from its top left corner.
  void paint(std::span<const ConsoleCell> cells, int columns);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Whether the console draws its own window, where a character that its one font lacks is a box.
/// Windows Terminal borrows those from other fonts.
[[nodiscard]] bool console_has_one_font();

}  // namespace inarow::os

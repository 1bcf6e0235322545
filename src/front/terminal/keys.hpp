#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/point.hpp"

namespace inarow::terminal {

/// A printable ASCII character, with letters in lower case, or one of the keys below.
using Key = int;
inline constexpr Key kEscape = 0x100;
inline constexpr Key kEnter = 0x101;
inline constexpr Key kUp = 0x102;
inline constexpr Key kDown = 0x103;
inline constexpr Key kLeft = 0x104;
inline constexpr Key kRight = 0x105;
inline constexpr Key kHome = 0x106;
inline constexpr Key kEnd = 0x107;
inline constexpr Key kPageUp = 0x108;
inline constexpr Key kPageDown = 0x109;
inline constexpr Key kRepaint = 0x10A;
/// `at` is the cell on the screen. Pages never see it, but the input of the button that was hit.
inline constexpr Key kClick = 0x10B;
/// From a button: `at` is a point on the board, or in `y` a row of a list.
inline constexpr Key kPick = 0x10C;
/// From a button: this plus a number picks that move of a game, or of a line.
inline constexpr Key kFirstPly = 0x1000;
inline constexpr Key kFirstStep = 0x2000;
/// The same for a node of a tree.
inline constexpr Key kFirstNode = 0x10000;

struct Input {
  Key key = 0;
  Point at;

  bool operator==(const Input&) const = default;
};

/// The step that an arrow, or one of W A S D, stands for; zero for any other key.
[[nodiscard]] Point arrow_step(Key key);
[[nodiscard]] Point letter_step(Key key);
[[nodiscard]] inline Point any_step(Key key) { return arrow_step(key) + letter_step(key); }

/// Turns the terminal's bytes into keys and clicks. Curses would hand on a sequence that it does
/// not know as Esc and letters, which here would leave the game; this drops it whole.
class KeyDecoder {
 public:
  [[nodiscard]] std::vector<Input> feed(std::string_view bytes);
  /// Whether the bytes so far end in Esc or an unfinished sequence.
  [[nodiscard]] bool is_waiting() const { return !pending_.empty(); }
  /// Call it when nothing more has followed: a lone Esc was then the key itself.
  [[nodiscard]] std::vector<Input> give_up_waiting();

 private:
  std::string pending_;
  bool after_return_ = false;
};

}  // namespace inarow::terminal

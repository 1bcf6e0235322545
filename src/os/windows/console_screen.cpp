#include "os/console_screen.hpp"

#include <vector>

#include "os/streams.hpp"
#include "os/windows/console.hpp"

namespace inarow::os {
namespace {

constexpr DWORD kReportEverything =
    ENABLE_MOUSE_INPUT | ENABLE_WINDOW_INPUT | ENABLE_PROCESSED_INPUT | ENABLE_EXTENDED_FLAGS;
/// Quick edit would take the clicks for selecting text.
constexpr DWORD kInTheWay =
    ENABLE_QUICK_EDIT_MODE | ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT;

constexpr wchar_t kZeroWidthSpace = 0x200B;

/// VT counts red, green, blue from the lowest bit, and the console the other way.
int console_colour(int colour) { return (colour & 1) << 2 | (colour & 2) | (colour & 4) >> 2; }

WORD attributes_of(const ConsoleCell& cell, WORD usual) {
  int ink = cell.ink < 0 ? usual & 0xF : console_colour(cell.ink);
  int paper = cell.paper < 0 ? usual >> 4 & 0xF : console_colour(cell.paper);
  // Bright black is grey, which a black stone must not be.
  if (cell.bright && ink != 0) ink |= FOREGROUND_INTENSITY;
  if (cell.reversed) std::swap(ink, paper);
  return static_cast<WORD>(ink | paper << 4);
}

}  // namespace

struct ConsoleScreen::State {
  ConsoleMode input_mode{handle_of(Stream::kInput), kReportEverything, kInTheWay};
  /// Stands in for VT's alternate screen where there is none.
  Handle own_screen = obeys_escapes(Stream::kOutput) ? Handle() : new_screen_buffer();
  /// Wine's console gives every character one cell, and would show both halves.
  bool pairs_cells = columns_taken("棋") == 2;
  /// Its window leaves the second cell to be covered; a terminal behind it has moved past that.
  wchar_t second_half = console_has_one_font() ? L' ' : kZeroWidthSpace;

  [[nodiscard]] HANDLE screen() const {
    return own_screen.is_open() ? own_screen.get() : handle_of(Stream::kOutput);
  }
};

ConsoleScreen::ConsoleScreen() : state_(std::make_unique<State>()) {
  if (!state_->own_screen.is_open()) return;
  const CONSOLE_CURSOR_INFO hidden{.dwSize = 1, .bVisible = FALSE};
  SetConsoleActiveScreenBuffer(state_->screen());
  SetConsoleCursorInfo(state_->screen(), &hidden);
}

ConsoleScreen::~ConsoleScreen() {
  if (state_->own_screen.is_open()) SetConsoleActiveScreenBuffer(handle_of(Stream::kOutput));
}

void ConsoleScreen::write(std::string_view text) { write_console(state_->screen(), text); }

void ConsoleScreen::paint(std::span<const ConsoleCell> cells, int columns) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (cells.empty() || !GetConsoleScreenBufferInfo(state_->screen(), &screen)) return;
  std::vector<CHAR_INFO> picture(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const char32_t character = cells[i].character;
    picture[i].Char.UnicodeChar = character > 0xFFFF ? L'?' : static_cast<wchar_t>(character);
    picture[i].Attributes = attributes_of(cells[i], screen.wAttributes);
    if (character != 0 || i == 0) continue;
    picture[i].Char.UnicodeChar = state_->second_half;
    if (!state_->pairs_cells) continue;
    picture[i].Char = picture[i - 1].Char;
    picture[i].Attributes |= COMMON_LVB_TRAILING_BYTE;
    picture[i - 1].Attributes |= COMMON_LVB_LEADING_BYTE;
  }
  const COORD size{static_cast<SHORT>(columns), static_cast<SHORT>(cells.size() / columns)};
  WriteConsoleOutputW(state_->screen(), picture.data(), size, {0, 0}, &screen.srWindow);
}

}  // namespace inarow::os

// The screen under curses, which nothing else calls.
#define NCURSES_NOMACROS
#include <curses.h>

#include <array>
#include <cstdio>
#include <cwchar>
#include <string>

#include "front/terminal/screen.hpp"

namespace inarow::terminal {
namespace {

/// Presses of a button, reported in the form that has no limit on the column.
constexpr const char* kMouseOn = "\x1b[?1000h\x1b[?1006h";
constexpr const char* kMouseOff = "\x1b[?1006l\x1b[?1000l";

/// Without its padding, such as `$<2>`; empty if the terminal lacks it.
std::string capability(const char* name) {
  const char* value = tigetstr(name);
  const std::string sequence = value != nullptr ? value : "";
  return sequence.substr(0, sequence.find("$<"));
}

void set_style(const Style& style, int colours) {
  attr_t attributes = style.bold ? A_BOLD : A_NORMAL;
  int pair = 0;
  if (colours == 0) {
    if (style.mono_reverse) attributes |= A_REVERSE;
    if (style.mono_underline) attributes |= A_UNDERLINE;
  } else if (style.ink != Colour{} || style.paper != Colour{}) {
    const auto number = [&](Colour colour) { return colours == 256 ? colour.rich : colour.basic; };
    pair = std::max(0, alloc_pair(number(style.ink), number(style.paper)));
  }
  wattr_set(stdscr, attributes, static_cast<short>(pair), nullptr);
}

class CursesScreen final : public Screen {
 public:
  CursesScreen(os::Terminal& terminal, SCREEN* curses, bool wants_colour);
  ~CursesScreen() override;

  [[nodiscard]] os::TerminalSize size() const override;
  void show(const Canvas& canvas) override;
  void ring() override;
  void start_afresh() override;
  void suspend() override;

 private:
  void report_mouse(bool on) const;

  os::Terminal& terminal_;
  SCREEN* curses_;
  /// 0, 8 or 256.
  int colours_ = 0;
  bool has_mouse_ = false;
};

}  // namespace

std::unique_ptr<Screen> Screen::open(os::Terminal& terminal, bool wants_colour) {
  SCREEN* curses = newterm(nullptr, stdout, stdin);
  if (curses == nullptr) return nullptr;
  if (!capability("cup").empty())
    return std::make_unique<CursesScreen>(terminal, curses, wants_colour);
  endwin();
  delscreen(curses);
  return nullptr;
}

CursesScreen::CursesScreen(os::Terminal& terminal, SCREEN* curses, bool wants_colour)
    : terminal_(terminal), curses_(curses), has_mouse_(!capability("kmous").empty()) {
  terminal.set_rescue((has_mouse_ ? kMouseOff : "") + capability("sgr0") + capability("cnorm") +
                      capability("rmcup"));
  cbreak();
  noecho();
  nonl();
  typeahead(-1);
  curs_set(0);
  leaveok(stdscr, true);
  if (wants_colour && has_colors() && start_color() == OK && COLORS >= 8) {
    use_default_colors();
    // Direct-colour terminals number only the first eight as a palette does.
    colours_ = COLORS == 256 ? 256 : 8;
  }
  report_mouse(true);
  start_afresh();
}

CursesScreen::~CursesScreen() {
  report_mouse(false);
  endwin();
  delscreen(curses_);
}

void CursesScreen::report_mouse(bool on) const {
  if (!has_mouse_) return;
  std::fputs(on ? kMouseOn : kMouseOff, stdout);
  std::fflush(stdout);
  std::clearerr(stdout);  // after a hang-up there is nobody to tell
}

os::TerminalSize CursesScreen::size() const { return {getmaxx(stdscr), getmaxy(stdscr)}; }

void CursesScreen::show(const Canvas& canvas) {
  for (int y = 0; y < canvas.area().height; ++y) {
    for (int x = 0; x < canvas.area().width; ++x) {
      const auto& [character, style] = canvas.at({x, y});
      if (character == 0) continue;
      if (x == 0 || style != canvas.at({x - 1, y}).style) set_style(style, colours_);
      const auto wide = static_cast<wchar_t>(character);
      mvwaddnwstr(stdscr, y, x, wcwidth(wide) > 0 ? &wide : L"?", 1);
    }
  }
  wrefresh(stdscr);
}

void CursesScreen::ring() { beep(); }

void CursesScreen::start_afresh() {
  if (const auto window = terminal_.size()) resize_term(window->rows, window->columns);
  wclear(stdscr);
}

void CursesScreen::suspend() {
  report_mouse(false);
  endwin();
  terminal_.suspend();
  wrefresh(stdscr);
  report_mouse(true);
  start_afresh();
}

}  // namespace inarow::terminal

// The screen in Windows' console: by VT sequences in 256 colours where it obeys them, and cell by
// cell in 8 where it does not, as in Wine or with "Use legacy console".
#include "os/console_screen.hpp"

#include <vector>

#include "front/terminal/common_glyphs.hpp"
#include "front/terminal/escapes.hpp"
#include "front/terminal/screen.hpp"
#include "os/streams.hpp"

namespace inarow::terminal {
namespace {

std::vector<os::ConsoleCell> console_cells(const Canvas& canvas, bool in_colour) {
  std::vector<os::ConsoleCell> cells;
  for (int y = 0; y < canvas.area().height; ++y) {
    for (int x = 0; x < canvas.area().width; ++x) {
      const auto& [character, style] = canvas.at({x, y});
      cells.push_back(
          in_colour ? os::ConsoleCell{character, style.ink.basic, style.paper.basic, style.bold}
                    : os::ConsoleCell{.character = character,
                                      .bright = style.bold || style.mono_underline,
                                      .reversed = style.mono_reverse});
    }
  }
  return cells;
}

class WindowsScreen final : public Screen {
 public:
  WindowsScreen(os::Terminal& terminal, bool in_colour)
      : terminal_(terminal), in_colour_(in_colour) {
    if (by_escapes_) {
      terminal.set_rescue(kLeaveScreen);
      console_.write(kEnterScreen);
    }
    start_afresh();
  }

  ~WindowsScreen() override {
    if (by_escapes_) console_.write(kLeaveScreen);
  }

  [[nodiscard]] os::TerminalSize size() const override { return size_; }

  void show(const Canvas& wanted) override {
    const Canvas canvas = has_one_font_ ? with_common_glyphs(wanted) : wanted;
    const std::string changes = escapes_between(shown_, canvas, in_colour_);
    shown_ = canvas;
    if (by_escapes_) {
      console_.write(changes);
    } else if (!changes.empty()) {
      console_.paint(console_cells(canvas, in_colour_), canvas.area().width);
    }
  }

  void ring() override { console_.write("\a"); }

  void start_afresh() override {
    size_ = terminal_.size().value_or(size_);
    shown_.reset();
  }

  void suspend() override { terminal_.suspend(); }

 private:
  os::Terminal& terminal_;
  bool in_colour_;
  bool by_escapes_ = os::obeys_escapes(os::Stream::kOutput);
  bool has_one_font_ = os::console_has_one_font();
  os::ConsoleScreen console_;
  os::TerminalSize size_;
  std::optional<Canvas> shown_;
};

}  // namespace

std::unique_ptr<Screen> Screen::open(os::Terminal& terminal, bool wants_colour) {
  if (!terminal.size()) return nullptr;
  return std::make_unique<WindowsScreen>(terminal, wants_colour);
}

}  // namespace inarow::terminal

#include "front/terminal/terminal_game.hpp"

#include "front/terminal/page.hpp"
#include "front/terminal/screen.hpp"
#include "os/environment.hpp"
#include "play/runners.hpp"
#include "text/play_text.hpp"
#include "text/saves_text.hpp"

namespace inarow::terminal {
namespace {

/// The bytes of one key arrive together, so after this long an Esc was the key itself.
constexpr Milliseconds kEscapePatience{20};

class EventLoop {
 public:
  EventLoop(os::Terminal& terminal, Screen& screen, Ui& ui, PageStack& pages, bool ascii)
      : terminal_(terminal), screen_(screen), ui_(ui), pages_(pages), ascii_(ascii) {}

  void run() {
    while (!pages_.is_empty()) {
      pages_.update();
      paint();
      const auto events =
          terminal_.wait(keys_.is_waiting() ? kEscapePatience : pages_.until_change());
      if (events.asked_to_quit) return;
      if (events.asked_to_suspend) suspend();
      if (events.needs_repaint) screen_.start_afresh();
      for (const Input& input : decode(events.typed)) press(input);
    }
  }

 private:
  [[nodiscard]] Canvas blank() const {
    const auto [columns, rows] = screen_.size();
    return {columns, rows, ascii_};
  }

  void paint() {
    Canvas canvas = blank();
    pages_.draw(canvas);
    screen_.show(canvas);
    if (std::exchange(ui_.rings, false)) screen_.ring();
  }

  void suspend() {
    ui_.session.pause();
    screen_.suspend();
    pages_.front().enter();
  }

  std::vector<Input> decode(std::string_view typed) {
    if (!typed.empty()) {
      last_typed_ = Clock::now();
      return keys_.feed(typed);
    }
    if (Clock::now() - last_typed_ < kEscapePatience) return {};
    return keys_.give_up_waiting();
  }

  void press(const Input& input) {
    if (pages_.is_empty()) return;
    if (input.key == kRepaint) return screen_.start_afresh();
    pages_.press(input, blank());
    pages_.update();
  }

  os::Terminal& terminal_;
  Screen& screen_;
  Ui& ui_;
  PageStack& pages_;
  bool ascii_;
  KeyDecoder keys_;
  Clock::time_point last_typed_;
};

}  // namespace

bool run_terminal_game(const session::LaunchOptions& launch, bool ascii) {
  const os::Repertoire repertoire = os::adopt_character_locale();
  os::Terminal terminal;
  // Both are made before the screen, so that the terminal is given back before the search is
  // waited for and before the session's last warnings are printed.
  play::BackgroundRunner runner([&terminal] { terminal.wake(); });
  std::optional<session::Session> session;
  const auto screen = Screen::open(terminal, os::environment_variable("NO_COLOR").empty());
  if (!screen) return false;

  Ui ui{session.emplace(runner, launch), repertoire != os::Repertoire::kAscii};
  if (!ui.shows_any_language && ui.language() != text::Language::kEnglish) {
    ui.profile().use_language(text::Language::kEnglish);
    ui.warn(ui.say(text::kLanguageNeedsUtf8));
  }
  if (const auto& damage = ui.profile().settings_damage())
    ui.warn(describe(ui.language(), *damage));

  PageStack pages(ui);
  EventLoop(terminal, *screen, ui, pages, ascii || repertoire != os::Repertoire::kUnicode).run();
  return true;
}

}  // namespace inarow::terminal

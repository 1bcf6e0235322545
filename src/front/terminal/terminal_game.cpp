#include "front/terminal/terminal_game.hpp"

#include "front/terminal/page.hpp"
#include "front/terminal/screen.hpp"
#include "os/environment.hpp"
#include "text/play_text.hpp"
#include "text/saves_text.hpp"

namespace inarow::terminal {
namespace {

/// The bytes of one key arrive together, so after this long an Esc was the key itself.
constexpr Milliseconds kEscapePatience{20};

class EventLoop {
 public:
  EventLoop(os::Terminal& terminal, Screen& screen, Session& session, PageStack& pages, bool ascii)
      : terminal_(terminal), screen_(screen), session_(session), pages_(pages), ascii_(ascii) {}

  void run() {
    while (!pages_.is_empty()) {
      pages_.update();
      paint();
      const auto events =
          terminal_.wait(keys_.is_waiting() ? kEscapePatience : pages_.front().until_change());
      if (events.asked_to_quit) return pages_.front().leave();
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
    if (std::exchange(session_.rings, false)) screen_.ring();
  }

  void suspend() {
    pages_.front().leave();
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
  Session& session_;
  PageStack& pages_;
  bool ascii_;
  KeyDecoder keys_;
  Clock::time_point last_typed_;
};

std::unique_ptr<Page> first_page(Session& session, const Launch& launch) {
  if (launch.puzzles) return puzzle_page(session, *launch.puzzles);
  if (!launch.game) return title_page(session);
  session.controller.start(*launch.game);
  return board_page(session);
}

}  // namespace

bool run_terminal_game(const Launch& launch) {
  const os::Repertoire repertoire = os::adopt_character_locale();
  os::Terminal terminal;
  // Made before the screen, so that the terminal is given back before the search is waited for.
  play::BackgroundThinker thinker([&terminal] { terminal.wake(); });
  const auto screen = Screen::open(terminal, os::environment_variable("NO_COLOR").empty());
  if (!screen) return false;

  const auto store = play::users_games();
  auto settings = play::users_settings();
  play::Controller controller(thinker, store, launch.controller);
  const engine::Limits& limits = launch.controller.limits;
  Session session{controller,      thinker,
                  store,           settings,
                  launch.language, repertoire != os::Repertoire::kAscii,
                  launch.wishes,   {os::data_folder(), limits.nodes, limits.threads}};
  if (!session.can_show_chinese && session.language == text::Language::kChinese) {
    session.language = text::Language::kEnglish;
    session.warn(session.say(text::kChineseNeedsUtf8));
  }
  if (settings.damage()) session.warn(describe(session.language, *settings.damage()));

  PageStack pages(session, first_page(session, launch));
  const bool ascii = launch.ascii || repertoire != os::Repertoire::kUnicode;
  EventLoop(terminal, *screen, session, pages, ascii).run();
  return true;
}

}  // namespace inarow::terminal

#include "os/terminal.hpp"

#include <fcntl.h>
#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <clocale>
#include <csignal>
#include <cwchar>
#include <system_error>

#include "base/strings.hpp"
#include "os/environment.hpp"

namespace inarow::os {
namespace {

constexpr std::array kReportedSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
constexpr std::array kCrashSignals{SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL};

/// Signal handlers can reach nothing but a global.
struct TerminalHandlerState {
  std::array<int, 2> pipe{-1, -1};
  termios modes{};
  std::array<char, 256> rescue{};
  std::size_t rescue_length = 0;
  std::array<struct sigaction, NSIG> previous{};
} terminal_state;

/// The byte is a signal's number, or 0 for a mere wake-up.
void report_signal(int number) {
  const int saved_errno = errno;
  const auto byte = static_cast<char>(number);
  [[maybe_unused]] const auto written = write(terminal_state.pipe[1], &byte, 1);
  errno = saved_errno;
}

void restore_handler(int number) { sigaction(number, &terminal_state.previous[number], nullptr); }

void rescue_terminal(int number) {
  [[maybe_unused]] const auto written =
      write(STDOUT_FILENO, terminal_state.rescue.data(), terminal_state.rescue_length);
  tcsetattr(STDIN_FILENO, TCSANOW, &terminal_state.modes);
  restore_handler(number);
  raise(number);
}

void install_handler(int number, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigaction(number, &action, &terminal_state.previous[number]);
}

void read_reported_signals(TerminalEvents& events) {
  for (char number = 0; read(terminal_state.pipe[0], &number, 1) == 1;) {
    if (number == SIGWINCH || number == SIGCONT) {
      events.needs_repaint = true;
    } else if (number == SIGTSTP) {
      events.asked_to_suspend = true;
    } else if (number != 0) {
      events.asked_to_quit = true;
    }
  }
}

std::string character_locale_name() {
  for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    if (const auto name = environment_variable(variable); !name.empty()) return ascii_lower(name);
  }
  return "c";
}

bool locale_encodes(wchar_t character) {
  std::array<char, MB_LEN_MAX> bytes{};
  std::mbstate_t state{};
  return std::wcrtomb(bytes.data(), character, &state) != static_cast<std::size_t>(-1);
}

}  // namespace

Terminal::Terminal() {
  if (pipe(terminal_state.pipe.data()) != 0)
    throw std::system_error(errno, std::generic_category());
  for (const int end : terminal_state.pipe) {
    fcntl(end, F_SETFL, O_NONBLOCK);
    fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  tcgetattr(STDIN_FILENO, &terminal_state.modes);
  for (const int number : kReportedSignals) install_handler(number, report_signal);
  for (const int number : kCrashSignals) install_handler(number, rescue_terminal);
}

Terminal::~Terminal() {
  for (const int number : kReportedSignals) restore_handler(number);
  for (const int number : kCrashSignals) restore_handler(number);
  for (const int end : terminal_state.pipe) close(end);
}

void Terminal::set_rescue(std::string_view sequence) {
  terminal_state.rescue_length =
      sequence.copy(terminal_state.rescue.data(), terminal_state.rescue.size());
}

TerminalEvents Terminal::wait(std::optional<Milliseconds> timeout) {
  std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN, 0}, {terminal_state.pipe[0], POLLIN, 0}}};
  poll(sources.data(), sources.size(), timeout ? static_cast<int>(timeout->count()) : -1);
  TerminalEvents events;
  read_reported_signals(events);
  if (sources[0].revents != 0 && !events.asked_to_quit && !events.asked_to_suspend) {
    std::array<char, 1024> bytes{};
    const auto count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count > 0) events.typed.assign(bytes.data(), count);
    events.asked_to_quit = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
  }
  return events;
}

void Terminal::wake() const { report_signal(0); }

void Terminal::suspend() {
  restore_handler(SIGTSTP);
  raise(SIGTSTP);
  install_handler(SIGTSTP, report_signal);
}

std::optional<TerminalSize> Terminal::size() const {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0) {
    return std::nullopt;
  }
  return TerminalSize{window.ws_col, window.ws_row};
}

Repertoire adopt_character_locale() {
  const auto is_utf8 = [] { return std::string_view(nl_langinfo(CODESET)) == "UTF-8"; };
  std::setlocale(LC_CTYPE, "");
  if (is_utf8()) return Repertoire::kUnicode;
  const auto name = character_locale_name();
  const bool names_utf8 = name.find("utf") != std::string::npos;
  if (names_utf8 || name == "c" || name == "posix") std::setlocale(LC_CTYPE, "C.UTF-8");
  if (names_utf8 && is_utf8()) return Repertoire::kUnicode;
  return locale_encodes(L'\u68CB') ? Repertoire::kAsciiAndChinese : Repertoire::kAscii;
}

}  // namespace inarow::os

#include "os/terminal.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <span>

#include "os/windows/console.hpp"
#include "os/windows/console_input.hpp"
#include "os/windows/stop_request.hpp"

namespace inarow::os {
namespace {

/// Handlers can reach nothing but a global.
struct TerminalHandlerState {
  Handle woken = new_event();
  Handle stopped = new_event();
  StopRequestHandler stop_handler{[this] { SetEvent(stopped.get()); }};
  DWORD input_mode = 0;
  std::wstring rescue;
  LPTOP_LEVEL_EXCEPTION_FILTER outer_filter = nullptr;
  void (*outer_abort)(int) = SIG_DFL;
  TerminalSize last_size;
};
std::optional<TerminalHandlerState> terminal_state;

void rescue_terminal(int /*signal*/) {
  DWORD written = 0;
  WriteConsoleW(handle_of(Stream::kOutput), terminal_state->rescue.data(),
                static_cast<DWORD>(terminal_state->rescue.size()), &written, nullptr);
  SetConsoleMode(handle_of(Stream::kInput), terminal_state->input_mode);
}

LONG WINAPI rescue_at_exception(EXCEPTION_POINTERS* exception) {
  rescue_terminal(0);
  const auto outer = terminal_state->outer_filter;
  return outer != nullptr ? outer(exception) : EXCEPTION_CONTINUE_SEARCH;
}

void read_console_events(TerminalEvents& events) {
  const HANDLE input = handle_of(Stream::kInput);
  DWORD count = 0;
  std::array<INPUT_RECORD, 128> records{};
  events.asked_to_quit =
      !GetNumberOfConsoleInputEvents(input, &count) ||
      (count > 0 &&
       !ReadConsoleInputW(input, records.data(), static_cast<DWORD>(records.size()), &count));
  if (events.asked_to_quit) return;
  const SMALL_RECT window = console_window().value_or(SMALL_RECT{});
  for (const INPUT_RECORD& record : std::span(records).first(count)) {
    events.typed += as_terminal_sends(record, {window.Left, window.Top});
    if (record.EventType == WINDOW_BUFFER_SIZE_EVENT) events.needs_repaint = true;
  }
}

}  // namespace

Terminal::Terminal() {
  TerminalHandlerState& state = terminal_state.emplace();
  GetConsoleMode(handle_of(Stream::kInput), &state.input_mode);
  state.outer_filter = SetUnhandledExceptionFilter(rescue_at_exception);
  state.outer_abort = std::signal(SIGABRT, rescue_terminal);
}

Terminal::~Terminal() {
  std::signal(SIGABRT, terminal_state->outer_abort);
  SetUnhandledExceptionFilter(terminal_state->outer_filter);
  terminal_state.reset();
}

void Terminal::set_rescue(std::string_view sequence) { terminal_state->rescue = widen(sequence); }

TerminalEvents Terminal::wait(std::optional<Milliseconds> timeout) {
  // No event tells of a window that changes size within its screen buffer.
  constexpr Milliseconds kGlance{250};
  TerminalHandlerState& state = *terminal_state;
  const auto deadline = timeout ? Clock::now() + *timeout : Clock::time_point::max();
  const std::array sources{state.stopped.get(), state.woken.get(), handle_of(Stream::kInput)};
  while (true) {
    const auto left = std::chrono::ceil<Milliseconds>(deadline - Clock::now());
    const auto wait = static_cast<DWORD>(std::clamp(left, Milliseconds(0), kGlance).count());
    const DWORD ready = WaitForMultipleObjects(3, sources.data(), FALSE, wait);
    if (ready == WAIT_OBJECT_0 || ready == WAIT_FAILED) return {.asked_to_quit = true};
    const bool woken = ready == WAIT_OBJECT_0 + 1;
    if (woken) ResetEvent(state.woken.get());
    TerminalEvents events;
    read_console_events(events);
    const TerminalSize now = size().value_or(TerminalSize{});
    if (std::exchange(state.last_size, now) != now) events.needs_repaint = true;
    if (woken || events.needs_repaint || events.asked_to_quit || !events.typed.empty() ||
        Clock::now() >= deadline) {
      return events;
    }
  }
}

void Terminal::wake() const { SetEvent(terminal_state->woken.get()); }

// Windows has no job control, so wait() never asks for this.
void Terminal::suspend() {}

std::optional<TerminalSize> Terminal::size() const {
  const auto window = console_window();
  if (!window) return std::nullopt;
  return TerminalSize{window->Right - window->Left + 1, window->Bottom - window->Top + 1};
}

// With a Chinese font, the console draws stones and grid lines two columns wide.
Repertoire adopt_character_locale() {
  return columns_taken("●┼").value_or(2) == 2 ? Repertoire::kUnicode : Repertoire::kAsciiAndChinese;
}

}  // namespace inarow::os

#include "os/windows/console.hpp"

#include <array>

namespace inarow::os {
namespace {

std::optional<std::string> read_typed_line(HANDLE console) {
  constexpr wchar_t kControlZ = 0x1A;
  std::wstring line;
  std::array<wchar_t, 1024> block{};
  while (!line.ends_with(L'\n')) {
    DWORD count = 0;
    SetLastError(ERROR_SUCCESS);
    ReadConsoleW(console, block.data(), static_cast<DWORD>(block.size()), &count, nullptr);
    if (count == 0 && GetLastError() == ERROR_OPERATION_ABORTED) return std::nullopt;
    if (count == 0) break;
    line.append(block.data(), count);
  }
  return line.starts_with(kControlZ) ? "" : narrow(line);
}

}  // namespace

HANDLE handle_of(Stream stream) {
  if (stream == Stream::kInput) return GetStdHandle(STD_INPUT_HANDLE);
  return GetStdHandle(stream == Stream::kOutput ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0;
}

ConsoleMode::ConsoleMode(HANDLE console, DWORD added, DWORD removed) : console_(console) {
  GetConsoleMode(console, &before_);
  SetConsoleMode(console, (before_ | added) & ~removed);
}

ConsoleMode::~ConsoleMode() { SetConsoleMode(console_, before_); }

Handle new_screen_buffer() {
  return Handle(CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE,
                                          FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                          CONSOLE_TEXTMODE_BUFFER, nullptr));
}

std::optional<SMALL_RECT> console_window() {
  const Handle active(CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                  FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0,
                                  nullptr));
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (!GetConsoleScreenBufferInfo(active.get(), &screen)) return std::nullopt;
  return screen.srWindow;
}

std::optional<int> columns_taken(std::string_view text, DWORD added_mode) {
  const Handle hidden = new_screen_buffer();
  const ConsoleMode mode(hidden.get(), added_mode);
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (!write_console(hidden.get(), text) || !GetConsoleScreenBufferInfo(hidden.get(), &screen)) {
    return std::nullopt;
  }
  return screen.dwCursorPosition.X;
}

bool write_console(HANDLE console, std::string_view text) {
  const std::wstring wide = widen(text);
  DWORD written = 0;
  return wide.empty() ||
         WriteConsoleW(console, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr);
}

std::optional<std::string> read_some_input() {
  const HANDLE input = handle_of(Stream::kInput);
  if (is_console(input)) return read_typed_line(input);
  std::array<char, 4096> block{};
  DWORD count = 0;
  ReadFile(input, block.data(), static_cast<DWORD>(block.size()), &count, nullptr);
  return std::string(block.data(), count);
}

}  // namespace inarow::os

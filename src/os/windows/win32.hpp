#pragma once

#include <windows.h>

#include <string>
#include <string_view>
#include <system_error>
#include <utility>

// Windows' text, errors and handles, in the terms of the rest of the program.
namespace inarow::os {

[[nodiscard]] std::wstring widen(std::string_view utf8);
[[nodiscard]] std::string narrow(std::wstring_view utf16);

/// GetLastError(), as a std::errc where there is one that `text` can translate.
[[nodiscard]] std::error_code last_error();

/// Owns a handle, or none.
class Handle {
 public:
  explicit Handle(HANDLE handle = nullptr) { reset(handle); }
  Handle(Handle&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Handle& operator=(Handle&&) = delete;
  ~Handle() { reset(); }

  [[nodiscard]] HANDLE get() const { return handle_; }
  [[nodiscard]] bool is_open() const { return handle_ != nullptr; }
  void reset(HANDLE handle = nullptr) {
    if (is_open()) CloseHandle(handle_);
    handle_ = handle == INVALID_HANDLE_VALUE ? nullptr : handle;
  }

 private:
  HANDLE handle_ = nullptr;
};

/// An event that stays set until it is reset. Throws std::system_error.
[[nodiscard]] Handle new_event();
[[nodiscard]] inline bool is_signalled(const Handle& handle, DWORD wait_ms = 0) {
  return WaitForSingleObject(handle.get(), wait_ms) == WAIT_OBJECT_0;
}

}  // namespace inarow::os

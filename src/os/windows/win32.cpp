#include "os/windows/win32.hpp"

namespace inarow::os {

std::wstring widen(std::string_view utf8) {
  std::wstring wide(utf8.size(), L'\0');
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), static_cast<int>(utf8.size()),
                                  wide.data(), static_cast<int>(wide.size())));
  return wide;
}

std::string narrow(std::wstring_view utf16) {
  constexpr std::size_t kMostBytesEach = 3;
  std::string text(kMostBytesEach * utf16.size(), '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, 0, utf16.data(), static_cast<int>(utf16.size()),
                                  text.data(), static_cast<int>(text.size()), nullptr, nullptr));
  return text;
}

std::error_code last_error() {
  static constexpr std::pair<DWORD, std::errc> kKnown[] = {
      {ERROR_FILE_NOT_FOUND, std::errc::no_such_file_or_directory},
      {ERROR_PATH_NOT_FOUND, std::errc::no_such_file_or_directory},
      {ERROR_INVALID_DRIVE, std::errc::no_such_file_or_directory},
      {ERROR_INVALID_NAME, std::errc::no_such_file_or_directory},
      {ERROR_BAD_NETPATH, std::errc::no_such_file_or_directory},
      {ERROR_ACCESS_DENIED, std::errc::permission_denied},
      {ERROR_SHARING_VIOLATION, std::errc::device_or_resource_busy},
      {ERROR_LOCK_VIOLATION, std::errc::device_or_resource_busy},
      {ERROR_DIRECTORY, std::errc::not_a_directory},
      {ERROR_DISK_FULL, std::errc::no_space_on_device},
      {ERROR_HANDLE_DISK_FULL, std::errc::no_space_on_device},
      {ERROR_WRITE_PROTECT, std::errc::read_only_file_system},
      {ERROR_FILE_TOO_LARGE, std::errc::file_too_large},
      {ERROR_FILENAME_EXCED_RANGE, std::errc::filename_too_long},
      {ERROR_FILE_EXISTS, std::errc::file_exists},
      {ERROR_ALREADY_EXISTS, std::errc::file_exists},
      {ERROR_BAD_EXE_FORMAT, std::errc::executable_format_error},
      {ERROR_EXE_MACHINE_TYPE_MISMATCH, std::errc::executable_format_error},
  };
  const DWORD number = GetLastError();
  for (const auto& [known, portable] : kKnown) {
    if (number == known) return std::make_error_code(portable);
  }
  return {static_cast<int>(number), std::system_category()};
}

Handle new_event() {
  Handle event(CreateEventW(nullptr, TRUE, FALSE, nullptr));
  if (!event.is_open()) throw std::system_error(last_error());
  return event;
}

}  // namespace inarow::os

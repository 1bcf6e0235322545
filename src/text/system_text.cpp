#include "text/system_text.hpp"

#include <utility>

namespace inarow::text {

std::string describe(Language language, const std::error_code& error) {
  static constexpr std::pair<std::errc, Message> kCauses[] = {
      {std::errc::no_such_file_or_directory, tr("no such file or folder")},
      {std::errc::permission_denied, tr("permission denied")},
      {std::errc::operation_not_permitted, tr("permission denied")},
      {std::errc::is_a_directory, tr("it is a folder")},
      {std::errc::not_a_directory, tr("part of the path is not a folder")},
      {std::errc::no_space_on_device, tr("the disk is full")},
      {std::errc::read_only_file_system, tr("the disk is read-only")},
      {std::errc::file_too_large, tr("the file is too large")},
      {std::errc::filename_too_long, tr("the name is too long")},
      {std::errc::file_exists, tr("a file of that name exists")},
      {std::errc::device_or_resource_busy, tr("another program is using it")},
      {std::errc::executable_format_error, tr("it is not a program")},
  };
  for (const auto& [code, message] : kCauses) {
    if (error == code) return say(language, message);
  }
  return error.message();
}

}  // namespace inarow::text

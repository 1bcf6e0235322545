#include "text/system_text.hpp"

#include <utility>

namespace inarow::text {

std::string describe(Language language, const std::error_code& error) {
  static constexpr std::pair<std::errc, Message> kCauses[] = {
      {std::errc::no_such_file_or_directory, {"no such file or folder", "文件或文件夹不存在"}},
      {std::errc::permission_denied, {"permission denied", "没有权限"}},
      {std::errc::operation_not_permitted, {"permission denied", "没有权限"}},
      {std::errc::is_a_directory, {"it is a folder", "这是一个文件夹"}},
      {std::errc::not_a_directory, {"part of the path is not a folder", "路径中有一段不是文件夹"}},
      {std::errc::no_space_on_device, {"the disk is full", "磁盘已满"}},
      {std::errc::read_only_file_system, {"the disk is read-only", "磁盘是只读的"}},
      {std::errc::file_too_large, {"the file is too large", "文件太大"}},
      {std::errc::filename_too_long, {"the name is too long", "文件名太长"}},
      {std::errc::file_exists, {"a file of that name exists", "已有同名文件"}},
  };
  for (const auto& [code, message] : kCauses) {
    if (error == code) return say(language, message);
  }
  return error.message();
}

}  // namespace inarow::text

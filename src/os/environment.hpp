#pragma once

#include <filesystem>
#include <string>

namespace inarow::os {

/// Empty when the variable is not set.
[[nodiscard]] std::string environment_variable(const char* name);
/// Where saved data and settings live. Neither need exist yet.
[[nodiscard]] std::filesystem::path data_folder();
[[nodiscard]] std::filesystem::path config_folder();
/// The language of the system's own menus, such as `zh-CN`. Empty where only the locale tells.
[[nodiscard]] std::string desktop_language();

enum class Stream { kInput, kOutput, kError };
[[nodiscard]] bool is_terminal(Stream stream);

}  // namespace inarow::os

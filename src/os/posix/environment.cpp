#include "os/environment.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace inarow::os {
namespace {

std::filesystem::path home_folder() {
  if (auto home = environment_variable("HOME"); !home.empty()) return home;
  const passwd* user = getpwuid(getuid());
  return user != nullptr ? user->pw_dir : ".";
}

std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
  // The XDG Base Directory Specification says to ignore a relative path.
  const std::filesystem::path chosen = environment_variable(variable);
  return (chosen.is_absolute() ? chosen : home_folder() / under_home) / "inarow";
}

}  // namespace

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::filesystem::path data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }
std::filesystem::path config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

std::string desktop_language() { return {}; }

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) == 1; }

}  // namespace inarow::os

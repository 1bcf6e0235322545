#include "os/environment.hpp"

#include <array>

#include "os/windows/console.hpp"

namespace inarow::os {
namespace {

std::filesystem::path app_data_folder(const char* xdg_variable) {
  const std::filesystem::path chosen = widen(environment_variable(xdg_variable));
  if (chosen.is_absolute()) return chosen / "inarow";
  return std::filesystem::path(widen(environment_variable("APPDATA"))) / "inarow";
}

}  // namespace

std::string environment_variable(const char* name) {
  const wchar_t* value = _wgetenv(widen(name).c_str());
  return value != nullptr ? narrow(value) : "";
}

std::filesystem::path data_folder() { return app_data_folder("XDG_DATA_HOME"); }
std::filesystem::path config_folder() { return app_data_folder("XDG_CONFIG_HOME"); }

std::string desktop_language() {
  std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
  LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), LOCALE_NAME_MAX_LENGTH, 0);
  return narrow(name.data());
}

bool is_terminal(Stream stream) { return is_console(handle_of(stream)); }

}  // namespace inarow::os

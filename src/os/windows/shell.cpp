// What is asked of Windows' shell and desktop.
#include "os/windows/win32.hpp"
// Only after windows.h.
#include <shellapi.h>

#include <array>

#include "os/arguments.hpp"
#include "os/browser.hpp"
#include "os/console_screen.hpp"
#include "os/environment.hpp"

namespace inarow::os {

std::vector<std::string> program_arguments(int count, char** /*values*/) {
  wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
  if (words == nullptr) throw std::system_error(last_error());
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(narrow(words[i]));
  LocalFree(words);
  return arguments;
}

bool open_in_browser(const std::string& address) {
  const auto launch = [](const std::string& file, const std::string& parameters) {
    constexpr INT_PTR kHighestError = 32;
    return reinterpret_cast<INT_PTR>(ShellExecuteW(nullptr, L"open", widen(file).c_str(),
                                                   widen(parameters).c_str(), nullptr,
                                                   SW_SHOWNORMAL)) > kHighestError;
  };
  const std::string chosen = environment_variable("BROWSER");
  return (!chosen.empty() && launch(chosen, address)) || launch(address, "");
}

bool console_has_one_font() {
  const HWND window = GetConsoleWindow();
  std::array<wchar_t, 64> kind{};
  GetClassNameW(window, kind.data(), static_cast<int>(kind.size()));
  return IsWindowVisible(window) && std::wstring_view(kind.data()) != L"PseudoConsoleWindow";
}

}  // namespace inarow::os

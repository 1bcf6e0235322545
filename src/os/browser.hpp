#pragma once

#include <string>

namespace inarow::os {

/// Opens `address` with the program that BROWSER names, or else the desktop's own choice, and does
/// not wait for it. False if there is no such program.
[[nodiscard]] bool open_in_browser(const std::string& address);

}  // namespace inarow::os

#pragma once

#include <functional>
#include <optional>
#include <string>

#include "session/profile.hpp"

namespace inarow::web {

struct Address {
  /// 0 is any. Without one the usual port is tried first, so that an open page finds us again.
  std::optional<int> port;
  /// Told the page's address once it can be opened.
  std::function<void(const std::string&)> on_ready;
};

/// Serves the game until Ctrl-C. False if the port cannot be had.
/// With the game saved, it ends the process itself sooner than wait for a silent connection.
[[nodiscard]] bool run_web_game(const session::LaunchOptions& launch, const Address& address);

}  // namespace inarow::web

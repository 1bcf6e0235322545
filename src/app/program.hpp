#pragma once

#include <string>
#include <vector>

namespace inarow::app {

/// Runs `inarow` with these arguments and returns its exit status.
[[nodiscard]] int run_program(std::vector<std::string> arguments);

}  // namespace inarow::app

#pragma once

#include <string>
#include <vector>

namespace inarow::os {

/// The one line from which a program's C library gets these words back.
[[nodiscard]] std::string join_command_line(const std::vector<std::string>& words);

}  // namespace inarow::os

#pragma once

#include <string>
#include <vector>

namespace inarow::os {

/// What follows the program's name, given what main() was. On Windows those are in the code page,
/// which may lack their characters, so they are fetched again as UTF-8.
[[nodiscard]] std::vector<std::string> program_arguments(int count, char** values);

}  // namespace inarow::os

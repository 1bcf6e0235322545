#pragma once

#include "base/strings.hpp"
#include "os/environment.hpp"

namespace inarow::test {

/// How often to repeat a trial: `usual`, unless the environment variable asks for a long run.
inline int rounds(const char* variable, int usual) {
  return parse_number<int>(os::environment_variable(variable)).value_or(usual);
}

}  // namespace inarow::test

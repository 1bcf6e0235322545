#include "os/arguments.hpp"

namespace inarow::os {

std::vector<std::string> program_arguments(int count, char** values) {
  return {values + 1, values + count};
}

}  // namespace inarow::os

#pragma once

#include <cstdint>

namespace inarow::os {

/// Sets up a server's socket before it is bound, so that a busy port is refused rather than shared,
/// and one that was given up a moment ago is not.
void prepare_listener(std::uintptr_t socket);

}  // namespace inarow::os

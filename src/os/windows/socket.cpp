#include "os/socket.hpp"

#include <winsock2.h>

namespace inarow::os {

// Here SO_REUSEADDR would share a busy port, and a port that was given up is free without it.
void prepare_listener(std::uintptr_t socket) {
  const BOOL yes = TRUE;
  setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&yes),
             sizeof yes);
}

}  // namespace inarow::os

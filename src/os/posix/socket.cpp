#include "os/socket.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

namespace inarow::os {

void prepare_listener(std::uintptr_t socket) {
  const auto set = [socket](int level, int name, int value) {
    setsockopt(static_cast<int>(socket), level, name, &value, sizeof value);
  };
  set(SOL_SOCKET, SO_REUSEADDR, 1);
#ifdef TCP_DEFER_ACCEPT
  // The server wakes a hundred times a second for each connection that has sent nothing, so
  // hundreds of them starve the rest. This leaves them with the kernel until they speak.
  constexpr int kSilentSeconds = 3600;
  set(IPPROTO_TCP, TCP_DEFER_ACCEPT, kSilentSeconds);
#endif
}

}  // namespace inarow::os

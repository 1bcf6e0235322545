#include "os/stop_poll.hpp"

namespace inarow::os {

// Here another thread asks for the stop.
void poll_for_stop() {}

}  // namespace inarow::os

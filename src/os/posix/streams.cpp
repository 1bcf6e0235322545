#include "os/streams.hpp"

namespace inarow::os {

// Bytes pass unchanged here already, and a terminal outlives its programs.
struct StandardStreams::State {};
StandardStreams::StandardStreams() = default;
StandardStreams::~StandardStreams() = default;
bool StandardStreams::errors_would_vanish() const { return false; }

bool obeys_escapes(Stream stream) {
  return is_terminal(stream) && environment_variable("TERM") != "dumb";
}

}  // namespace inarow::os

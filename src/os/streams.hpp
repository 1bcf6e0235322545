#pragma once

#include <memory>

#include "os/environment.hpp"

namespace inarow::os {

/// While it lives, std::cin, std::cout and std::cerr carry UTF-8 to and from a terminal, and
/// unchanged bytes elsewhere. main() makes it first.
class StandardStreams {
 public:
  StandardStreams();
  ~StandardStreams();

  /// Whether std::cerr has written to a window that closes with us, as after a double click.
  [[nodiscard]] bool errors_would_vanish() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Whether it is a terminal that moves its cursor as VT sequences say.
[[nodiscard]] bool obeys_escapes(Stream stream);

}  // namespace inarow::os

#pragma once

#include <memory>
#include <stop_token>

namespace inarow::os {

/// While it lives, Ctrl-C requests a stop instead of ending the process.
/// Make it before any other thread, and destroy it on the thread that made it.
class InterruptWatch {
 public:
  InterruptWatch();
  ~InterruptWatch();

  [[nodiscard]] std::stop_token token() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace inarow::os

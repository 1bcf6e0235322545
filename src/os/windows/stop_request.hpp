#pragma once

#include <functional>

namespace inarow::os {

/// While it lives, Ctrl-C, Ctrl-Break and the closing of the window call `on_stop`, on a thread of
/// their own, instead of ending the process. After a closing, Windows allows five more seconds.
class StopRequestHandler {
 public:
  explicit StopRequestHandler(std::function<void()> on_stop);
  StopRequestHandler(const StopRequestHandler&) = delete;
  StopRequestHandler& operator=(const StopRequestHandler&) = delete;
  ~StopRequestHandler();

 private:
  std::function<void()> outer_;
};

}  // namespace inarow::os

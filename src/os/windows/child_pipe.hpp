#pragma once

#include <string>
#include <string_view>

#include "os/windows/win32.hpp"

namespace inarow::os {

/// Our end of one of a child's standard streams. It never waits, which an anonymous pipe would.
class ChildPipe {
 public:
  enum class Direction { kToChild, kFromChild };

  ChildPipe() = default;
  ChildPipe(const ChildPipe&) = delete;
  ChildPipe& operator=(const ChildPipe&) = delete;
  ~ChildPipe() { close(); }

  /// Gives the child's end, to be inherited; none on failure.
  [[nodiscard]] Handle open(Direction direction);
  [[nodiscard]] bool is_open() const { return pipe_.is_open(); }
  void close();

  /// Takes from the front of `unsent` what can be sent now.
  void send(std::string& unsent);
  /// What has arrived. Closes the pipe at the end of the stream.
  [[nodiscard]] std::string receive();
  /// Set when a call of those two could get further; null if none is under way.
  [[nodiscard]] HANDLE progress() const { return busy_ ? done_.get() : nullptr; }

 private:
  /// Notes how the start of a read or a write went.
  void begin(BOOL finished);
  /// Whether the transfer under way has ended, with `count` bytes.
  bool collect(DWORD& count);

  Handle pipe_;
  Handle done_ = new_event();
  OVERLAPPED transfer_{};
  std::string block_;
  bool busy_ = false;
};

}  // namespace inarow::os

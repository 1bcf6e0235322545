#pragma once

#include <string_view>

#include "os/environment.hpp"

namespace inarow::app {

/// A few lines on a terminal that are redrawn in place and wiped at the end.
/// It prints nothing where the stream is no terminal.
class LiveText {
 public:
  explicit LiveText(os::Stream stream, bool wanted = true);
  LiveText(const LiveText&) = delete;
  LiveText& operator=(const LiveText&) = delete;
  ~LiveText() { show(""); }

  /// Each line ends with a line feed. Long ones are cut, and so is a text that could scroll.
  void show(std::string_view lines);

 private:
  os::Stream stream_;
  bool enabled_;
  int shown_ = 0;
};

}  // namespace inarow::app

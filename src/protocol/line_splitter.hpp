#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace inarow::protocol {

/// Cuts a stream of bytes into lines ended by CR, LF or both. Blank lines are skipped.
class LineSplitter {
 public:
  /// A longer line loses its end, so that the other end of the pipe cannot exhaust our memory.
  /// Yixin-Board's longest is a comment of 4096 bytes with a point after it.
  static constexpr std::size_t kLongestLine = 8192;

  /// The line that `byte` completes, trimmed, if it completes one.
  [[nodiscard]] std::optional<std::string> add(char byte);
  /// At the end of the stream: a last line that lacked its ending.
  [[nodiscard]] std::optional<std::string> finish() { return add('\n'); }

 private:
  std::string pending_;
};

}  // namespace inarow::protocol
